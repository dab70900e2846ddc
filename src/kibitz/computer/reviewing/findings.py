"""What has been found out about a game's positions, and what follows from that about its moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import sqrt

from kibitz.computer.analyser import Line, merit
from kibitz.computer.reviewing.scoring import DECIDED_CP, MOST_CP, chance_of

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


def weighed(findings: Sequence[Finding]) -> list[tuple[Line, Line]]:
    """For each move, the best line and the line of the move that was made."""
    pairs = []
    for here, after in pairwise(findings):
        played = _played(here, after)
        pairs.append((played if here.is_solvable and _may_agree(here.best, played) else here.best, played))
    return pairs


def with_hindsight(findings: Sequence[Finding]) -> list[Finding]:
    """The next position's search sees a move further, so it knows a best move's worth better, or proves a win."""
    revised = [findings[-1]]
    for here in reversed(findings[:-1]):
        best, played = here.best, _played(here, revised[-1])
        if (played.mate or 0) > 0 and merit(played) > merit(best):
            best = played
        elif here.move == best.moves[0] and not is_proved(best) and played.mate is None:
            best = replace(best, score_cp=played.score_cp)
        revised.append(replace(here, best=best))
    return revised[::-1]


def doubts(findings: Sequence[Finding]) -> list[float]:
    """For each position, how likely a deeper look is to change a judgement of the move to it or the move from it."""
    by_move = [0.0, *(_doubt(best, played) for best, played in weighed(findings)), 0.0]
    return [to + away for to, away in pairwise(by_move)]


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


def _doubt(best: Line, played: Line) -> float:
    """It is greatest for a swing between a mistake and a blunder, in a level position, where chances move most."""
    if _may_hide_a_win(best, played):
        return 0.5
    chance = chance_of(best)
    swing = abs(chance - chance_of(played))
    nearness = 1 / (1 + ((swing - 12) / 6) ** 2)
    steepness = sqrt(0.02 + chance * (100 - chance) / 2500)
    is_as_expected = best.moves[0] == played.moves[0] and swing < 5
    return nearness * steepness * (0.3 if is_as_expected else 1)


def _may_hide_a_win(best: Line, played: Line) -> bool:
    """Whether a clear lead came or went. If it is really a forced win, that was a blunder."""
    if best.score_cp is None or played.score_cp is None:
        return False
    leads = abs(best.score_cp), abs(played.score_cp)
    return min(leads) <= DECIDED_CP < max(leads) and best.score_cp - played.score_cp > 200


def _may_agree(one: Line, other: Line) -> bool:
    """Whether one is a proved win or loss and the other a guess that the solver might well confirm to be the same."""
    for proof, guess in ((one, other), (other, one)):
        if proof.mate and guess.score_cp:
            leaning_cp = guess.score_cp if proof.mate > 0 else -guess.score_cp
            return leaning_cp >= (MOST_CP if abs(proof.mate) <= _NEAR_MOVES else 0)
    return False


def _played(here: Finding, after: Finding) -> Line:
    assert here.move is not None
    if here.played:
        return here.played
    line = after.best
    score_cp, mate = line.score_cp, line.mate
    if after.seat != here.seat:
        score_cp, mate = score_cp and -score_cp, mate and -mate
    if mate is not None and mate > 0 and line.moves:
        mate += 1
    return Line([here.move, *line.moves], score_cp, mate, line.depth + 1, line.exact)
