"""What clients are told about a tournament. docs/tournaments-api.md describes each field."""

from typing import Literal

from typing_extensions import TypedDict

from kibitz.club.tournaments.stored import Heading, Status, StoredEntrant, StoredPairing
from kibitz.tables.clocks import Clock
from kibitz.tables.terms import Options
from kibitz.tournaments.tournament import Absence, Attendance, Format, Result, Seats, Standing, TeamStanding


class EntrantView(TypedDict):
    id: str
    name: str
    player: str | None  # their id
    rating: int | None
    number: int
    team: str | None
    attendance: Attendance
    absences: dict[int, Absence]


class PairingView(TypedDict):
    id: str
    round: int
    board: int
    seats: Seats
    table: str | None
    result: Result | None
    wooden: bool
    advances: str | None
    scored: bool


class TournamentSummary(TypedDict):
    id: str
    name: str
    format: Format
    status: Status
    round: int
    rounds: int | None
    size: int
    minutes: int | None
    game: str
    options: Options
    clock: Clock | None
    rated: bool
    over_the_board: bool
    open_entry: bool
    group: str | None
    created_unix_ms: int


class ListedTournament(TournamentSummary):
    entered: bool


class TournamentView(TournamentSummary):
    version: int
    tiebreaks: list[str]
    keep_apart: bool
    cycles: Literal[1, 2]
    any_order: bool
    streaks: bool
    reach: int
    best: int
    break_s: int | None
    first_move_s: int | None
    entrants: list[EntrantView]
    pairings: list[PairingView]
    standings: list[Standing]
    teams: list[TeamStanding]
    draft: bool
    dead_end: bool
    may_dead_end: bool
    you_run: bool


class TournamentPulse(TypedDict):
    """What a page asks for every second or two. It fetches the rest when `version` has changed."""

    version: int
    left_ms: int | None  # of an arena, or of the break before a round that starts by itself
    present: list[str] | None  # entrants' ids, for those who run it
    busy: list[str] | None  # likewise, those at another timed game


def entrant_view(entrant: StoredEntrant) -> EntrantView:
    return {
        "id": entrant.id,
        "name": entrant.name,
        "player": entrant.player.id if entrant.player else None,
        "rating": entrant.rating,
        "number": entrant.number,
        "team": entrant.team,
        "attendance": entrant.attendance,
        "absences": dict(entrant.absences),
    }


def pairing_view(pairing: StoredPairing) -> PairingView:
    return {
        "id": pairing.id,
        "round": pairing.round,
        "board": pairing.board,
        "seats": pairing.seats,
        "table": pairing.table_id,
        "result": pairing.result,
        "wooden": pairing.wooden,
        "advances": pairing.advances,
        "scored": pairing.scored,
    }


def summary(heading: Heading, rounds: int | None, size: int) -> TournamentSummary:
    conduct = heading.conduct
    return {
        "id": heading.id,
        "name": heading.name,
        "format": heading.rules.format,
        "status": heading.status,
        "round": heading.round,
        "rounds": rounds,
        "size": size,
        "minutes": heading.rules.minutes,
        "game": conduct.game,
        "options": conduct.options,
        "clock": conduct.clock,
        "rated": conduct.rated,
        "over_the_board": conduct.over_the_board,
        "open_entry": conduct.open_entry,
        "group": heading.group_id,
        "created_unix_ms": heading.created_unix_ms,
    }
