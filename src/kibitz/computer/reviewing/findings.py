"""What has been found out about a game's positions, and what follows from that about its moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kibitz.computer.analyser import Line, merit
from kibitz.computer.reviewing.scoring import chance_of, points_lost

_NEAR_MOVES = 5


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
    is_solvable: bool = False


def is_proved(line: Line) -> bool:
    return line.exact or line.mate is not None


def weighed(findings: Sequence[Finding], ply: int) -> tuple[Line, Line]:
    """The best line at a ply, and the line of the move that was made."""
    here, after = findings[ply], findings[ply + 1]
    assert here.move is not None
    played = here.played or _preceded(after.best, here.move, is_same_seat=after.seat == here.seat)
    is_blameless = here.is_solvable and _may_agree(here.best, played)
    return played if is_blameless or (
        (played.mate or 0) > 0 and merit(played) > merit(here.best)
    ) else here.best, played


def doubts(findings: Sequence[Finding]) -> list[float]:
    """For each position, how likely a deeper look is to change a judgement."""
    found = [0.0] * len(findings)
    for ply in range(len(findings) - 1):
        best, played = weighed(findings, ply)
        doubt = min(1 + max(points_lost(best, played), chance_of(played) - chance_of(best)), 15)
        found[ply] += doubt
        found[ply + 1] += doubt
    return found


def first_seats_chances(findings: Sequence[Finding]) -> Iterator[float]:
    """Among more than two seats, another's score says little of the first's, short of a win."""
    own = 50.0
    for finding in findings:
        best, others = finding.best, len(finding.active_seats) - 1
        chance = 100.0 if best.mate and not best.moves else chance_of(best)
        if finding.seat == 0:
            own = chance
        elif others == 1 or (best.mate or 0) > 0:
            own = 100 - chance
        elif not best.moves:
            own = 50.0
        yield 100 * own / (own + others * (100 - own)) if 0 in finding.active_seats else 0.0
        if finding.seat == 0 and finding.played:
            own = chance_of(finding.played)


def _may_agree(one: Line, other: Line) -> bool:
    """Whether one is a far-off result and the other a guess that leans the same way, which a proof might confirm."""
    return any(
        abs(proof.mate or 0) > _NEAR_MOVES and (proof.mate or 0) * (guess.score_cp or 0) > 0
        for proof, guess in ((one, other), (other, one))
    )


def _preceded(line: Line, move: str, *, is_same_seat: bool) -> Line:
    """The line of a move, from that of the position which it leads to."""
    score_cp, mate = line.score_cp, line.mate
    if not is_same_seat:
        score_cp, mate = score_cp and -score_cp, mate and -mate
    if mate is not None and mate > 0 and line.moves:
        mate += 1
    return Line([move, *line.moves], score_cp, mate, line.depth + 1, line.exact)
