"""A tournament as the club keeps it: what `kibitz.tournaments` works on, and who and where everyone is."""

from dataclasses import dataclass, field
from typing import Literal

from kibitz.tables.clocks import Clock
from kibitz.tables.terms import Options, Player
from kibitz.tournaments.tournament import Entrant, Pairing, Rules, Seats

Status = Literal["open", "running", "finished"]


@dataclass(frozen=True, slots=True)
class Conduct:
    """How a tournament's games are played. Stored as JSON, like `Rules`, so a new field needs a default."""

    game: str
    options: Options = field(default_factory=dict)
    clock: Clock | None = None
    rated: bool = False
    over_the_board: bool = False
    open_entry: bool = True  # whether those who can see it may enter themselves
    break_s: int | None = None  # after a round's last result, until the next starts by itself
    first_move_s: int | None = None  # until a player forfeits, if not the format's own
    imported: bool = False  # its entrants keep the file's numbers


@dataclass(frozen=True, slots=True)
class Heading:
    """The tournament's own row."""

    id: str
    name: str
    group_id: str | None
    creator_id: str | None
    rules: Rules
    conduct: Conduct
    created_unix_ms: int
    status: Status = "open"
    round: int = 0
    draft: tuple[Seats, ...] | None = None  # of the next round
    dead_end: bool = False  # the next round could not be paired
    due_play_ms: int | None = None  # when an arena ends, or the next round starts by itself
    version: int = 0
    started_unix_ms: int | None = None
    finished_unix_ms: int | None = None
    private: bool = False  # its group has been removed
    empty_round_unix_ms: int | None = None  # when the latest round was paired, if it had no game to play

    @property
    def has_fixed_field(self) -> bool:
        return self.status != "open" and self.rules.format in ("round_robin", "knockout")


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredEntrant(Entrant):
    player: Player | None = None  # None plays only on wood
    group_id: str | None = None  # of the group that `team` names, unless staff typed it
    details: dict[str, str] = field(default_factory=dict)  # what else a TRF file said of them
    seen_play_ms: int | None = None  # when they last showed themselves other than by a socket


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredPairing(Pairing):
    wooden: bool = False
    table_id: str | None = None  # None on wood, and on screen until the game is opened
    record_id: str | None = None  # the table that rates a wooden board's result
