"""Poses puzzles and judges attempts. Until one is over, a solver is sent only the positions that they have reached.

An attempt holds all the solver's moves so far, so there is no place in a puzzle to store, or to lose.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from kibitz.club.core import Core
from kibitz.club.engine.fair_play import require_fair
from kibitz.club.members.access import Caller
from kibitz.club.refusals import Unfair
from kibitz.club.study import lines
from kibitz.club.study.lines import LinePosition
from kibitz.club.study.practice import attempts, mistakes, queries, stored
from kibitz.club.study.practice.stored import AnyRow, Kind
from kibitz.computer.puzzles.lessons import Fault
from kibitz.computer.puzzles.puzzle import Puzzle, judge
from kibitz.tables.refusals import NotFound

_CANDIDATES = 10  # of which some may be barred


@dataclass(frozen=True, slots=True)
class OwnMistake:
    """The puzzle is the move that they `missed`, or the reply that they `allowed`."""

    fault: Fault
    played: str


@dataclass(frozen=True, slots=True)
class PosedPuzzle:
    """The solver is to move in the last of the `positions`. Any other is before the opponent's move."""

    id: str
    kind: Kind
    game: str
    positions: list[LinePosition]
    mistake: OwnMistake | None


@dataclass(frozen=True, slots=True)
class PuzzleOrigin:
    """What would have given the answer away. `ply` is its place in the table's game."""

    themes: list[str]
    rating: int
    table_id: str | None
    ply: int


@dataclass(frozen=True, slots=True)
class JudgedAttempt:
    """`positions` follow each move and reply from the puzzle's start. `rating` is the solver's, if this was rated."""

    result: Literal["wrong", "go_on", "solved", "shown"]
    positions: list[LinePosition]
    rating: int | None
    rating_change: int | None
    origin: PuzzleOrigin | None


async def next_puzzle(club: Core, caller: Caller, game: str, theme: str | None, unix_ms: int) -> PosedPuzzle | None:
    found = await club.database.read(queries.nearest_ids, caller, game, theme, unix_ms, _CANDIDATES)
    return await _first_fair(club, caller, found)


async def next_mistake(club: Core, caller: Caller, unix_ms: int) -> PosedPuzzle | None:
    found = await club.database.read(mistakes.due_ids, caller.as_player().id, unix_ms, _CANDIDATES)
    return await _first_fair(club, caller, found)


async def pose(club: Core, caller: Caller, puzzle_id: str) -> PosedPuzzle:
    row, puzzle = await _open(club, caller, puzzle_id)
    positions = _positions(puzzle, [], back=0 if puzzle.solver_starts else 1)
    return PosedPuzzle(row.id, row.kind, row.game, positions, OwnMistake(row.fault, row.played) if row.fault else None)


async def attempt(club: Core, caller: Caller, puzzle_id: str, tried: list[str], unix_ms: int) -> JudgedAttempt:
    """`tried` is the solver's own moves. An illegal one is refused, and does not count."""
    row, puzzle = await _open(club, caller, puzzle_id)
    line = []
    for count, move in enumerate(tried, 1):
        verdict = judge(puzzle, tried[:count])
        line.append(move)
        if verdict.reply is None:
            break
        line.append(verdict.reply)
    positions = _positions(puzzle, line)[1:]
    if verdict.result == "go_on":
        return JudgedAttempt("go_on", positions, None, None, None)
    wrong = [position.notation or "" for position in positions] if verdict.result == "wrong" else None
    rated = await club.database.write(attempts.record, caller, row.id, "trying" if wrong else "solved", wrong, unix_ms)
    rating, change = rated or (None, None)
    return JudgedAttempt(verdict.result, positions, rating, change, None if wrong else _origin(row))


async def give_up(club: Core, caller: Caller, puzzle_id: str, unix_ms: int) -> JudgedAttempt:
    row, puzzle = await _open(club, caller, puzzle_id)
    rated = await club.database.write(attempts.record, caller, row.id, "shown", None, unix_ms)
    rating, change = rated or (None, None)
    return JudgedAttempt("shown", _positions(puzzle, puzzle.answer)[1:], rating, change, _origin(row))


async def _first_fair(club: Core, caller: Caller, puzzle_ids: list[str]) -> PosedPuzzle | None:
    await require_fair(club, caller.as_player(), None)
    for puzzle_id in puzzle_ids:
        with suppress(Unfair, NotFound):
            return await pose(club, caller, puzzle_id)
    return None


async def _open(club: Core, caller: Caller, puzzle_id: str) -> tuple[AnyRow, Puzzle]:
    """Refuses one whose answer would help in a game that is being played, at any of its steps."""
    row = await club.database.read(queries.visible, caller, puzzle_id)
    await require_fair(club, caller.as_player(), None)
    puzzle = stored.puzzle_in(row)
    position = puzzle.position()
    for move in puzzle.answer:
        await require_fair(club, None, position)
        position.replay(move)
    return row, puzzle


def _positions(puzzle: Puzzle, line: list[str], back: int = 0) -> list[LinePosition]:
    """From `back` moves before the solver's first, to the end of the line."""
    before = puzzle.moves if puzzle.lead_in is None else [*puzzle.moves, puzzle.lead_in]
    return lines.positions(puzzle.game, puzzle.options, [*before, *line], len(before) - back).positions


def _origin(row: AnyRow) -> PuzzleOrigin:
    return PuzzleOrigin(row.themes.split(), round(row.rating), row.table_id, row.ply)
