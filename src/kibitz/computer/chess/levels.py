"""The chess strategy: one search, whose sight and judgement get better with each level."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from kibitz.computer.analyser import Recall
from kibitz.computer.budget import UNLIMITED, Budget
from kibitz.computer.chess.scores import MATE, MATING
from kibitz.computer.chess.search import FIFTY_MOVES, Memory, Search
from kibitz.games import Game
from kibitz.games.chess import ChessGame, Move, Position

DEEPEST = 60


@dataclass(frozen=True, slots=True)
class _Level:
    depth: int
    nodes: int
    noise: int  # the most by which it misjudges a position, in hundredths of a pawn
    alert: bool = True  # whether it notices the men left hanging at the end of a line


_LEVELS = {
    1: _Level(depth=1, nodes=1_000, noise=200, alert=False),
    2: _Level(depth=1, nodes=2_000, noise=170),
    3: _Level(depth=2, nodes=4_000, noise=140),
    4: _Level(depth=3, nodes=8_000, noise=130),
    5: _Level(depth=4, nodes=15_000, noise=120),
    6: _Level(depth=5, nodes=30_000, noise=105),
    7: _Level(depth=6, nodes=100_000, noise=85),
    8: _Level(depth=DEEPEST, nodes=UNLIMITED, noise=5),  # just enough for seeds to vary the play
}


@dataclass(frozen=True, slots=True)
class Analysis:
    depth: int
    score: int
    line: list[Move]

    @property
    def mate_in(self) -> int | None:
        """Moves until a forced mate, negative for the side that suffers it."""
        if abs(self.score) <= MATING:
            return None
        moves = (MATE - abs(self.score) + 1) // 2
        return moves if self.score > 0 else -moves

    @property
    def is_final(self) -> bool:
        """Reductions can hide a quicker mate, but hardly from a search twice as deep as the one found."""
        return 2 * (MATE - abs(self.score)) <= self.depth + 1


def recent_positions(game: ChessGame) -> list[Position]:
    """Those that could be repeated, up to the present one."""
    return [game.position_at(ply) for ply in range(max(0, game.ply - FIFTY_MOVES), game.ply + 1)]


def play_chess(game: Game, level: int, budget: Budget, rng: Random, recall: Recall) -> str:
    assert isinstance(game, ChessGame)
    moves = game.position.legal_moves()
    if len(moves) == 1:
        return moves[0].uci
    *_, deepest = analyse(recent_positions(game), moves, level, budget, rng, recall.of(Memory))
    return deepest.line[0].uci


def analyse(
    positions: Sequence[Position], moves: Sequence[Move], level: int, budget: Budget, rng: Random, memory: Memory
) -> Iterator[Analysis]:
    """Ever deeper views of the last of a game's positions, choosing among some of its moves. There is always one."""
    ability = _LEVELS[level]
    budget.cap(ability.nodes)
    boards = [position._board for position in positions[-FIFTY_MOVES - 1 :]]
    shuffled = rng.sample(moves, len(moves))
    search = Search(boards, shuffled, budget, memory, ability.noise, rng.getrandbits(32), ability.alert)
    for depth in range(1, ability.depth + 1):
        search.deepen(depth)
        analysis = Analysis(depth, search.score, search.line)
        yield analysis
        if budget.exhausted or analysis.is_final:
            return
