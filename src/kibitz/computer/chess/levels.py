"""The chess strategy: one search, whose sight and judgement get better with each level."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from kibitz.computer.analyser import Recall
from kibitz.computer.budget import UNLIMITED, Budget
from kibitz.computer.chess.habits import hasty_move, is_mopping_up
from kibitz.computer.chess.memory import Memory
from kibitz.computer.chess.scores import MATE, MATING
from kibitz.computer.chess.search import Search
from kibitz.computer.chess.tree import FIFTY_MOVES
from kibitz.computer.strategy import LEVELS
from kibitz.games import Game
from kibitz.games.chess import ChessGame, Move, Position

DEEPEST = 60


@dataclass(frozen=True, slots=True)
class _Level:
    depth: int
    nodes: int
    noise: int  # the most by which it misjudges a position, in hundredths of a pawn
    haste: float = 0  # the share of its moves that it makes without looking at the reply
    rashness: float = 0.25  # the share of those at which it may leave the man it moves to be taken
    minds_queen: bool = True


_LEVELS = {
    1: _Level(depth=1, nodes=1_000, noise=70, haste=1, rashness=0.7, minds_queen=False),
    2: _Level(depth=1, nodes=1_000, noise=70, haste=0.9),
    3: _Level(depth=1, nodes=2_000, noise=65, haste=0.5),
    4: _Level(depth=2, nodes=4_000, noise=60, haste=0.27),
    5: _Level(depth=3, nodes=8_000, noise=55, haste=0.11),
    6: _Level(depth=5, nodes=15_000, noise=55, haste=0.03),
    7: _Level(depth=6, nodes=50_000, noise=40),
    8: _Level(depth=DEEPEST, nodes=UNLIMITED, noise=5),  # just enough for seeds to vary the play
}
_MOPPING_UP = _Level(depth=DEEPEST, nodes=20_000, noise=5)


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
    memory = recall.of(Memory) if level == LEVELS[-1] else Memory()  # a weak level is as strong as it was measured
    *_, deepest = analyse(recent_positions(game), moves, level, budget, rng, memory)
    return deepest.line[0].uci


def analyse(
    positions: Sequence[Position], moves: Sequence[Move], level: int, budget: Budget, rng: Random, memory: Memory
) -> Iterator[Analysis]:
    """Ever deeper views of the last of a game's positions, choosing among some of its moves. There is always one."""
    ability = _LEVELS[level]
    if level < LEVELS[-1] and is_mopping_up(positions[-1]):
        ability = _MOPPING_UP
    elif rng.random() < ability.haste:
        moves = [hasty_move(positions, moves, rng.random() < ability.rashness, ability.minds_queen, rng)]
    budget.cap(ability.nodes)
    boards = [position._board for position in positions[-FIFTY_MOVES - 1 :]]
    search = Search(boards, list(moves), budget, memory, ability.noise, rng.getrandbits(32))
    for depth in range(1, ability.depth + 1):
        search.deepen(depth)
        analysis = Analysis(depth, search.score, search.line)
        yield analysis
        if budget.exhausted or analysis.is_final:
            return
