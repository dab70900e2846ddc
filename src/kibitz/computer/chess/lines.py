"""The best few moves of a chess position, at full strength, each with the play that explains it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kibitz.computer.analyser import Line, Recall
from kibitz.computer.budget import Budget
from kibitz.computer.chess.exchange import gain
from kibitz.computer.chess.levels import DEEPEST, Analysis, recent_positions
from kibitz.computer.chess.memory import Memory
from kibitz.computer.chess.scores import MATE
from kibitz.computer.chess.search import Search
from kibitz.computer.chess.tree import FIFTY_MOVES
from kibitz.computer.sharing import part_of
from kibitz.games import Game
from kibitz.games.chess import ChessGame, Move, Position

_GLANCE_NODES = 20_000  # the most for a look one ply deep, which is taken even when there is no budget for it
_MATE_SHARES = {2: 0.25, 3: 0.15}  # by a mate's moves, how far into the budget to try every way to it
_MOST_MATE_NODES = 300_000
_SEARCH_SHARE = 0.95  # the rest is for finishing the lines
_FINISHING_NODES = 2_000  # what a line may have for that whatever is left


def analyse_chess(game: Game, among: Sequence[str], count: int, budget: Budget, recall: Recall) -> list[Line]:
    assert isinstance(game, ChessGame)
    positions, memory = recent_positions(game), recall.of(Memory)
    moves = [move for move in game.position.legal_moves() if not among or move.uci in among]
    deepest = short_mates(positions, moves, count, budget)
    moves = _without(moves, deepest)
    if moves and len(deepest) < count:
        *_, others = deepening(positions, moves, count - len(deepest), part_of(budget, _SEARCH_SHARE), memory)
        deepest += others
    lines = []
    for found in deepest:
        played = _until_over(game, _finished(positions, found, budget, memory))
        lines.append(Line(played, None if found.mate_in else found.score, found.mate_in, found.depth))
    return lines


def short_mates(
    positions: list[Position], moves: list[Move], count: int, budget: Budget, within: int = 3
) -> list[Analysis]:
    """Up to `count` mates `within` two or three moves, quickest first, by trying every way on a part of the budget."""
    found: list[Analysis] = []
    for mate_in, share in _MATE_SHARES.items():
        if mate_in <= within and len(found) < count and (others := _without(moves, found)):
            found += _mates(positions, others, count - len(found), mate_in, part_of(budget, share, _MOST_MATE_NODES))
    return found


def _without(moves: list[Move], found: list[Analysis]) -> list[Move]:
    return [move for move in moves if all(move != analysis.line[0] for analysis in found)]


def deepening(
    positions: Sequence[Position], moves: Sequence[Move], count: int, budget: Budget, memory: Memory
) -> Iterator[list[Analysis]]:
    """The best `count` of some moves in the last of a game's positions, best first, at each depth in turn.

    There is always one list. In the last, the lines that the budget did not reach are from the depth before.
    """
    count = min(count, len(moves))
    search = _search(positions, moves, budget, memory)
    best: list[Analysis] = []
    for depth in range(1, DEEPEST + 1):
        found = _ranked(search, depth, count, budget)
        if not best and budget.exhausted:
            glance = Budget(_GLANCE_NODES)
            search = _search(positions, moves, glance, memory)
            found = [_next_best(search, depth, rank) for rank in range(count)]
        elif not found:
            return
        renewed = {analysis.line[0] for analysis in found}
        stale = [analysis for analysis in best if analysis.line[0] not in renewed][: count - len(found)]
        if stale and stale[0].score > min(analysis.score for analysis in found):
            return  # it would outrank a move that a deeper look has just preferred
        best = sorted(found + stale, key=lambda analysis: -analysis.score)
        yield best
        if budget.exhausted or all(analysis.is_final for analysis in best):
            return


def _mates(positions: list[Position], moves: list[Move], count: int, mate_in: int, budget: Budget) -> list[Analysis]:
    """The quickest mates within so many moves. A search that prunes can miss one for good, as it does a zugzwang."""
    search, found = _search(positions, moves, budget, Memory()), list[Analysis]()
    while len(found) < min(count, len(moves)) and search.finds_mate(mate_in, len(found)):
        found.append(Analysis(2 * mate_in - 1, search.score, search.line))
    return found


def _search(positions: Sequence[Position], moves: Sequence[Move], budget: Budget, memory: Memory) -> Search:
    """A search takes a return to any of its boards for a draw, so those that have come only once are disguised."""
    *earlier, root = positions[-FIFTY_MOVES - 1 :]
    seen = Counter(earlier)
    boards = [position._board if seen[position] > 1 else position._board.after_pass() for position in earlier]
    return Search([*boards, root._board], list(moves), budget, memory, noise=0, salt=0)


def _ranked(search: Search, depth: int, count: int, budget: Budget) -> list[Analysis]:
    """As many of the best moves as the budget lets it finish."""
    found = []
    for rank in range(count):
        analysis = _next_best(search, depth, rank)
        if budget.exhausted:
            break
        found.append(analysis)
    return found


def _next_best(search: Search, depth: int, rank: int) -> Analysis:
    search.deepen(depth, rank)
    return Analysis(depth, search.score, search.line)


def _finished(positions: Sequence[Position], found: Analysis, budget: Budget, memory: Memory) -> list[Move]:
    """A search's line stops before the last checks and captures that its score counts on. This adds them."""
    line, path = list(found.line), list(positions)
    for known in line:
        path.append(path[-1].play_unchecked(known))
    spare = Budget(_FINISHING_NODES)
    while moves := path[-1].legal_moves():
        plies_to_mate = MATE - abs(found.score) - len(line) if found.mate_in else None
        move = _sequel(path, moves, plies_to_mate, spare, memory) or _sequel(path, moves, plies_to_mate, budget, memory)
        if move is None or not (found.mate_in or path[-1].is_check() or gain(path[-1]._board, move)):
            break
        line.append(move)
        path.append(path[-1].play_unchecked(move))
    return line


def _sequel(
    path: list[Position], moves: list[Move], plies_to_mate: int | None, budget: Budget, memory: Memory
) -> Move | None:
    """The best move at a glance, or the one that keeps to a mate. None if the budget does not reach it."""
    search = _search(path, moves, budget, memory)
    for depth in range(1, 2 * (plies_to_mate or 1) + 1):
        search.deepen(depth)
        if budget.exhausted:
            break
        if plies_to_mate is None or MATE - abs(search.score) <= plies_to_mate:
            return search.line[0]
    return None


def _until_over(game: ChessGame, line: list[Move]) -> list[str]:
    """The search plays on in some positions that the rules call dead."""
    played: list[str] = []
    for move in line:
        played.append(move.uci)
        if game.play(move.uci):
            break
    game.undo(len(played))
    return played
