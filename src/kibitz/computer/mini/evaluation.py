"""Guesses what a quiet position is worth, in hundredths of a pawn."""

from kibitz.games.chess.bitboards import count, flipped, members, set_of
from kibitz.games.chess.board import WHITE, Board
from kibitz.games.mini.rules import Goal

# Each side is judged as if it were White. These go by rank.
_PAWN = 0, 100, 102, 108, 120, 145, 200
_PASSED = 0, 10, 15, 30, 60, 120, 250
_HUNTED = 0, 0, 20, 50, 100, 180, 300  # more, against pieces, which can catch only one pawn at a time
_CONNECTED = 0, 0, 10, 30, 70, 160, 300  # and more again, with a neighbour beside or just behind it
_RUNNER = 0, 10, 25, 50, 90, 150, 260, 0  # any piece, when any may cross
_MOVES_TO_CROSS = 0, 5, 5, 4, 3, 2, 1
_NEVER = 9
_RACE_WON = 1200

_AHEAD = [set_of(range(square + 8, 64, 8)) for square in range(64)]
_NEIGHBOURS = [
    set_of(other for other in range(64) if abs(other % 8 - square % 8) == 1 and square // 8 - other // 8 in (0, 1))
    for square in range(64)
]
_GUARDS = [
    set_of(other for other in range(square // 8 * 8 + 8, 64) if abs(other % 8 - square % 8) <= 1)
    for square in range(64)
]


def evaluate(board: Board, goal: Goal) -> int:
    """For the side to move."""
    ours, theirs, pawns = board.ours, board.theirs, board.pawns
    if board.turn != WHITE:
        ours, theirs, pawns = flipped(ours), flipped(theirs), flipped(pawns)
    our_worth, our_run, our_nearest = _advance(ours, theirs, pawns, goal)
    their_worth, their_run, their_nearest = _advance(flipped(theirs), flipped(ours), flipped(pawns), goal)
    score = our_worth - their_worth
    if pieces := (board.ours | board.theirs) & ~board.pawns:
        return score + _material(board, board.ours & pieces) - _material(board, board.theirs & pieces)
    # Among pawns alone nothing stops a passed one, so it is a matter of counting.
    if our_run < _NEVER and our_run <= their_run:
        return score + (_RACE_WON if our_run <= their_nearest else _RACE_WON // 4) - 20 * our_run
    if their_run < _NEVER:
        return score - (_RACE_WON if their_run < our_nearest else _RACE_WON // 4) + 20 * their_run
    return score


def _advance(ours: int, theirs: int, pawns: int, goal: Goal) -> tuple[int, int, int]:
    """What a side's pawns and progress are worth, and the moves to cross for its best passed pawn and for any pawn."""
    worth, run, nearest = 0, _NEVER, _NEVER
    guards, occupied = theirs & pawns, ours | theirs
    is_hunted = theirs != guards
    for square in members(ours & pawns):  # the farthest on come last
        rank = square >> 3
        worth += _PAWN[rank]
        if is_hunted:
            worth += _HUNTED[rank] + (_CONNECTED[rank] if _NEIGHBOURS[square] & ours & pawns else 0)
        nearest = _MOVES_TO_CROSS[rank]
        if not (_GUARDS[square] & guards or _AHEAD[square] & occupied):
            worth += _PASSED[rank]
            run = nearest
    if goal is Goal.ANY_ACROSS:
        worth += sum(_RUNNER[square >> 3] for square in members(ours & ~pawns))
    return worth, run, nearest


def _material(board: Board, pieces: int) -> int:
    """A queen is both diagonal and straight. With no check to fear, a king is as good as a knight."""
    return (
        320 * count(pieces & (board.knights | board.kings))
        + 350 * count(pieces & board.diagonal)
        + 550 * count(pieces & board.straight)
    )
