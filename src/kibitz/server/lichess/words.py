"""Lichess's words for our games, clocks, endings and players."""

from collections.abc import Iterable
from typing import Any

from kibitz.club.members.players import name_key
from kibitz.club.ratings.pools import speed_of
from kibitz.club.ratings.profiles import SeatRating
from kibitz.games import Reason
from kibitz.tables.clocks import Clock
from kibitz.tables.table import Table
from kibitz.tables.terms import Player, Terms

Json = dict[str, Any]

OK = {"ok": True}
COMPAT = {"bot": True, "board": True}
COLOURS = ("white", "black")

PERFS_BY_POOL = {
    "chess-ultrabullet": "ultraBullet",
    "chess-bullet": "bullet",
    "chess-blitz": "blitz",
    "chess-rapid": "rapid",
    "chess-classical": "classical",
    "chess-correspondence": "correspondence",
    "chess960": "chess960",
}

_STATUSES = {
    Reason.ABORTED: (25, "aborted"),
    Reason.CHECKMATE: (30, "mate"),
    Reason.RESIGNATION: (31, "resign"),
    Reason.FORFEIT: (31, "resign"),
    Reason.STALEMATE: (32, "stalemate"),
    Reason.ABANDONED: (33, "timeout"),
    Reason.TIMEOUT: (35, "outoftime"),
    Reason.UNFINISHED: (38, "unknownFinish"),
}


def present(**fields: object) -> Json:
    """What is absent is left out, since clients convert some fields without looking for null."""
    return {name: value for name, value in fields.items() if value is not None}


def variant(terms: Terms) -> Json:
    if terms.game == "chess960":
        return {"key": "chess960", "name": "Chess960", "short": "960"}
    if terms.options.get("fen") or terms.options.get("odds"):
        return {"key": "fromPosition", "name": "From Position", "short": "FEN"}
    return {"key": "standard", "name": "Standard", "short": "Std"}


def speed(clock: Clock | None) -> str:
    return PERFS_BY_POOL[f"chess-{speed_of(clock)}"]


def perf(terms: Terms) -> str:
    return "chess960" if terms.game == "chess960" else speed(terms.clock)


def perf_name(terms: Terms) -> str:
    key = perf(terms)
    return key[0].upper() + key[1:]


def status(table: Table) -> Json:
    if table.outcome is None:
        number, word = (20, "started") if table.status == "playing" else (10, "created")
    else:
        other = (34, "draw") if table.outcome.winner is None else (38, "unknownFinish")
        number, word = _STATUSES.get(table.outcome.reason, other)
    return {"id": number, "name": word}


def winner(table: Table) -> str | None:
    return None if table.outcome is None or table.outcome.winner is None else COLOURS[table.outcome.winner]


def source(table: Table) -> str:
    if table.imported:
        return "import"
    if table.terms.computer:
        return "ai"
    return "lobby" if table.terms.paired else "api" if table.opened.vacancy else "friend"


def table_url(site: str, table_id: str) -> str:
    return f"{site}t/{table_id}"


def user_id(player: Player) -> str:
    """A guest's name is not theirs alone, so it is no id."""
    return player.name.lower() if player.has_account else player.id


def title(player: Player) -> str | None:
    return "BOT" if player.kind == "bot" else None


def name(player: Player, beside: Iterable[Player | None] = ()) -> str:
    """Clients find themselves by name, in any case, and a guest may have had an account's name before it did."""
    accounts = {name_key(other.name) for other in beside if other and other.has_account}
    return f"{player.name} (guest)" if not player.has_account and name_key(player.name) in accounts else player.name


def light_user(player: Player, beside: Iterable[Player | None] = ()) -> Json:
    return present(id=user_id(player), name=name(player, beside), title=title(player))


def rating(seat: SeatRating | None) -> Json:
    if seat is None:
        return {}
    return present(rating=seat["rating"], ratingDiff=seat["change"], provisional=seat["provisional"] or None)
