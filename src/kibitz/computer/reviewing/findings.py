"""What has been found out about a game's positions, and what follows from that about its moves."""

from collections.abc import Sequence
from dataclasses import dataclass

from kibitz.computer.analyser import Line
from kibitz.computer.reviewing.scoring import chance_of, points_lost


@dataclass(frozen=True, slots=True)
class Finding:
    """The latest look at a position. That of a finished game has no moves in its `best`, only the result."""

    seat: int
    active_seats: list[int]
    move: str | None  # the one that was made
    best: Line
    # Between two seats the next position says what the move was worth. Between more it needs a search of its own.
    played: Line | None
    looks: int


def is_proved(line: Line) -> bool:
    return line.exact or line.mate is not None


def weighed(findings: Sequence[Finding], ply: int) -> tuple[Line, Line]:
    """The best line at a ply, and the line of the move that was made."""
    here, after = findings[ply], findings[ply + 1]
    assert here.move is not None
    return here.best, here.played or _preceded(after.best, here.move, is_same_seat=after.seat == here.seat)


def doubts(findings: Sequence[Finding]) -> list[float]:
    """For each position, how likely a deeper look is to change a judgement."""
    found = [0.0] * len(findings)
    for ply in range(len(findings) - 1):
        best, played = weighed(findings, ply)
        doubt = min(1 + max(points_lost(best, played), chance_of(played) - chance_of(best)), 15)
        found[ply] += doubt
        found[ply + 1] += doubt
    return found


def first_seats_chance(finding: Finding) -> float:
    """The mover's odds are against each of the others, who share what is left."""
    if 0 not in finding.active_seats:
        return 0.0
    chance, others = chance_of(finding.best), len(finding.active_seats) - 1
    if not finding.best.moves and finding.best.mate is not None:
        chance = 100.0
    share = 100 * chance / (chance + others * (100 - chance))
    return share if finding.seat == 0 else (100 - share) / others


def _preceded(line: Line, move: str, *, is_same_seat: bool) -> Line:
    """The line of a move, from that of the position which it leads to."""
    score_cp, mate = line.score_cp, line.mate
    if not is_same_seat:
        score_cp, mate = score_cp and -score_cp, mate and -mate
    if mate is not None and mate > 0 and line.moves:
        mate += 1
    return Line([move, *line.moves], score_cp, mate, line.depth + 1, line.exact)
