"""Giving one's opponents time."""

from kibitz.tables.clocks import DaysPerMove
from kibitz.tables.events import Event, GaveTime
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.table import Table
from kibitz.tables.terms import Terms

MOST_GIVEN_S = 600


def most_s(terms: Terms) -> int:
    """What each seat may give in the whole game."""
    is_casual = not (terms.rated or terms.tournament_id or "no_give_time" in terms.house_rules)
    return MOST_GIVEN_S if is_casual and terms.clock and not isinstance(terms.clock, DaysPerMove) else 0


def give(table: Table, seat: int, total_s: int) -> list[Event]:
    if not most_s(table.terms):
        raise NotAllowed("time cannot be given in this game", key="no_giving_time")
    if total_s > MOST_GIVEN_S:
        raise NotAllowed(
            "you can give {minutes} minutes in a game, and no more", key="gave_too_much", minutes=MOST_GIVEN_S // 60
        )
    seconds = total_s - table.given_s[seat]
    return [GaveTime(seat, seconds)] if seconds > 0 else []
