"""Draws, takebacks and rematches: one seat proposes, any may decline, and it is granted when all agree."""

from collections.abc import Mapping

from kibitz.games import Reason
from kibitz.tables.clocks import DAY_MS, MINUTE_MS, DaysPerMove
from kibitz.tables.events import Declined, Ended, Event, Lapsed, Offered, OfferType, Rematched, TookBack
from kibitz.tables.ids import table_id
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.table import Table

MOVES_BETWEEN_DRAW_OFFERS = 5
EARLY_MOVES = 30
REMATCH_STANDS_MS = 2 * MINUTE_MS
REMATCH_ABSENCE_MS = 10_000  # enough to reload the page


def objection(table: Table, seat: int, verb: str, offer: OfferType) -> NotAllowed | None:
    """Why the seat may not `offer`, `accept` or `decline` now."""
    agreed = table.agreed(offer)
    if seat in agreed:
        return NotAllowed("your {offer} offer stands until it is answered", key="offer_stands", offer=offer)
    if agreed:
        return None
    if verb != "offer" and table.lapsed == offer:
        return NotAllowed("the rematch offer has lapsed", key="rematch_lapsed")
    if verb != "offer":
        return NotAllowed("no {offer} has been offered", key="not_offered", offer=offer)
    return _objection_to_proposing(table, seat, offer)


def grant(table: Table, seat: int, verb: str, offer: OfferType) -> Event:
    if verb == "decline":
        return Declined(seat, offer)
    agreed = [*table.agreed(offer), seat]
    voters = range(table.game.seats) if offer == "rematch" else table.game.active_seats
    if len(agreed) < len(voters) and not table.terms.pass_and_play:
        return Offered(seat, offer)
    match offer:
        case "draw":
            return Ended(None, Reason.AGREEMENT)
        case "takeback":
            return TookBack(_plies_to_take_back(table, agreed[0]))
        case "rematch":
            return Rematched(table_id())


def lapse(table: Table, now_ms: int, away_ms: Mapping[int, int]) -> list[Event]:
    """Ends a rematch offer that is old, or whose maker has left, so that no game starts without its players."""
    if not (agreed := table.agreed("rematch")):
        return []
    stood_ms = now_ms - table.proposed_at_ms
    if isinstance(table.terms.clock, DaysPerMove):  # its players come and go
        has_lapsed = stood_ms >= DAY_MS
    else:
        absent_ms = min(stood_ms, max(away_ms.get(seat, 0) for seat in agreed))
        has_lapsed = stood_ms >= REMATCH_STANDS_MS or absent_ms >= REMATCH_ABSENCE_MS
    return [Lapsed("rematch")] if has_lapsed else []


def _objection_to_proposing(table: Table, seat: int, offer: OfferType) -> NotAllowed | None:
    earlier = table.proposals.get((seat, offer), ())
    moves_since = table.moves_made[seat] - earlier[-1] if earlier else 0
    match offer:
        case "draw":
            if not table.under_way:
                return NotAllowed("a draw can be offered once everyone has moved", key="draw_too_early")
            if "no_early_draw" in table.terms.house_rules and table.moves_made[seat] < EARLY_MOVES:
                return NotAllowed(
                    "at this table you make {moves} moves before you offer a draw",
                    key="no_early_draw",
                    moves=EARLY_MOVES,
                )
            if earlier and moves_since < MOVES_BETWEEN_DRAW_OFFERS:
                return NotAllowed(
                    "make {moves} moves between draw offers", key="draw_offered_lately", moves=MOVES_BETWEEN_DRAW_OFFERS
                )
        case "takeback":
            if not table.terms.takebacks:
                return NotAllowed("this table was opened without takebacks", key="no_takebacks")
            if not _plies_to_take_back(table, seat):
                return NotAllowed("there is no move to take back", key="nothing_to_take_back")
            if moves_since < len(earlier):
                return NotAllowed("play on a little before you ask for another takeback", key="takeback_asked_lately")
        case "rematch":
            if not table.outcome or not all(table.seats):
                return NotAllowed("a rematch follows a finished game", key="rematch_too_early")
            if "no_rematch" in table.terms.house_rules:
                return NotAllowed("this table was opened without a rematch", key="no_rematch")
            if table.outcome.reason == Reason.FORFEIT:
                return NotAllowed("a player has left the club", key="rematch_player_left")
            if table.rematch or earlier:
                return NotAllowed("a rematch has already been offered", key="rematch_offered_already")
    return None


def _plies_to_take_back(table: Table, seat: int) -> int:
    """Back to just before the last move of the seat's player, or 0 if there is none to undo."""
    for plies in range(1, len(table.moves) - table.settled_plies + 1):
        if table.seats[table.moves[-plies].seat] == table.seats[seat]:
            return plies
    return 0
