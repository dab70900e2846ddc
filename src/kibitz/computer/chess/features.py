"""The facts about a position that the evaluation weighs. After any change here, the weights must be fitted again."""

from itertools import accumulate
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.chess.geometry import AHEAD, BESIDE, KING_ZONE, distance, own_view
from kibitz.games.chess.attacks import KING_ATTACKS, KNIGHT_ATTACKS, bishop_attacks, pawn_attacks, rook_attacks
from kibitz.games.chess.bitboards import BIT, DARK_SQUARES, FILES, RANKS, count, lowest
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK

# Each topic numbers its cases from where the one before left off.
_STARTS: Final = list(accumulate([0, 768, 192, 256, 192, 112, 128, 48, 72, 32, 64, 54, 48]))
_PLACE: Final[i64] = _STARTS[0]
_PAWN: Final[i64] = _STARTS[1]
_PASSER: Final[i64] = _STARTS[2]
_RACE: Final[i64] = _STARTS[3]
_MOBILITY: Final[i64] = _STARTS[4]
_PRESSURE: Final[i64] = _STARTS[5]
_POST: Final[i64] = _STARTS[6]
_THREAT: Final[i64] = _STARTS[7]
_CHECKS: Final[i64] = _STARTS[8]
_EXPOSURE: Final[i64] = _STARTS[9]
_ARMY: Final[i64] = _STARTS[10]
_COLOURS: Final[i64] = _STARTS[11]
_PER_SIDE: Final[i64] = _STARTS[12]
FEATURES: Final[i64] = 2 * _PER_SIDE  # the mover's, and then the same for its opponent

_ANY: Final[i64] = 0  # in place of a kind: any man but the king


@final
class Features:
    """After `read`, the first `count` of `found` are the numbers of the features that a board has."""

    def __init__(self) -> None:
        self.found = vec[i64]([0] * 512)
        self.count: i64 = 0
        self._offset: i64 = 0
        self._attacks = vec[i64]([0] * 16)  # the squares attacked, by side * 8 + kind

    def read(self, board: Board) -> None:
        self.count = 0
        for side in range(i64(2)):
            self._start_attacks(board, side)
        for side in range(i64(2)):
            self._offset = (side ^ board.turn) * _PER_SIDE
            self._men(board, side)
        for side in range(i64(2)):
            self._offset = (side ^ board.turn) * _PER_SIDE
            self._pawns(board, side)
            self._threats(board, side)
            self._king_attack(board, side)
            self._army(board, side)

    def _add(self, feature: i64) -> None:
        self.found[self.count] = self._offset + feature
        self.count += 1

    def _start_attacks(self, board: Board, side: i64) -> None:
        pawns = board.pawns & board.side(side)
        covered: i64 = 0
        while pawns:
            square = lowest(pawns)
            pawns ^= BIT[square]
            covered |= pawn_attacks(side, square)
        for kind in range(i64(KNIGHT), KING):
            self._attacks[side * 8 + kind] = 0
        self._attacks[side * 8 + PAWN] = self._attacks[side * 8 + _ANY] = covered
        self._attacks[side * 8 + KING] = KING_ATTACKS[lowest(board.kings & board.side(side))]

    def _reach(self, side: i64, kind: i64) -> i64:
        return self._attacks[side * 8 + kind]

    def _guarded(self, side: i64) -> i64:
        return self._reach(side, _ANY) | self._reach(side, KING)

    def _men(self, board: Board, side: i64) -> None:
        """Where each stands, seen as if the side were White with its king on the right."""
        rest = board.side(side)
        king, enemy_king = lowest(board.kings & rest), lowest(board.kings & ~rest)
        view = own_view(side, 0 if king & 4 else 7)
        wings_differ = (king ^ enemy_king) >> 2 & 1
        while rest:
            square = lowest(rest)
            rest ^= BIT[square]
            kind = board.kind_at(square)
            self._add(_PLACE + (wings_differ * 6 + kind - PAWN) * 64 + (square ^ view))
            if PAWN < kind < KING:
                self._piece(board, side, kind, square, enemy_king)

    def _piece(self, board: Board, side: i64, kind: i64, square: i64, enemy_king: i64) -> None:
        own = board.side(side)
        attacks = _attacks_from(board, own, kind, square)
        self._attacks[side * 8 + kind] |= attacks
        self._attacks[side * 8 + _ANY] |= attacks
        open_squares = ~(own & (board.pawns | board.kings) | self._reach(side ^ 1, PAWN))
        self._add(_MOBILITY + (kind - KNIGHT) * 28 + count(attacks & open_squares))
        near_king = min(count(attacks & KING_ZONE[enemy_king]), i64(3))
        self._add(_PRESSURE + (kind - KNIGHT) * 32 + near_king * 8 + distance(square, enemy_king))
        if kind != QUEEN:
            is_held = BIT[square] & self._reach(side, PAWN) != 0
            self._add(_POST + (kind - KNIGHT) * 16 + i64(is_held) * 8 + _post(board, side, kind, square))

    def _pawns(self, board: Board, side: i64) -> None:
        own = rest = board.pawns & board.side(side)
        enemy = board.pawns ^ own
        while rest:
            square = lowest(rest)
            rest ^= BIT[square]
            ahead, file, beside = AHEAD[side * 64 + square], FILES[square & 7], BESIDE[square & 7]
            rank = own_view(side, square) >> 3
            # Each kind of company implies the one before: a neighbour, one not gone ahead, one touching.
            is_linked = BIT[square] & self._reach(side, PAWN) | own & beside & RANKS[square >> 3] != 0
            company = i64(own & beside != 0) + i64(own & beside & ~ahead != 0) + i64(is_linked)
            hindrance = i64(enemy & file & ahead != 0) * 2 + i64(own & file & ahead != 0)
            is_blocked = BIT[square + 8 - 16 * side] & (board.ours | board.theirs) != 0
            self._add(_PAWN + (rank - 1) * 32 + company * 8 + hindrance * 2 + i64(is_blocked))
            if not hindrance and not enemy & beside & ahead:
                self._passer(board, side, square, rank)

    def _passer(self, board: Board, side: i64, square: i64, rank: i64) -> None:
        own, enemy = board.side(side), board.side(side ^ 1)
        step, path = square + 8 - 16 * side, AHEAD[side * 64 + square] & FILES[square & 7]
        enemy_king = lowest(board.kings & enemy)
        barred = enemy | self._guarded(side ^ 1)
        obstacles = i64(path & barred != 0) + i64(BIT[step] & barred != 0) + i64(BIT[step] & enemy != 0)
        is_escorted = BIT[step] & self._guarded(side) != 0
        from_edge = min(square & 7, 7 - (square & 7))
        self._add(_PASSER + rank * 32 + from_edge * 8 + obstacles * 2 + i64(is_escorted))
        self._add(_RACE + rank * 24 + distance(lowest(board.kings & own), step))
        self._add(_RACE + rank * 24 + 8 + distance(enemy_king, step))
        if not enemy & ~(board.pawns | board.kings):
            head_start = distance(enemy_king, own_view(side, 56 + (square & 7))) - (7 - rank) - (side ^ board.turn)
            self._add(_RACE + rank * 24 + 16 + i64(head_start > 0))

    def _threats(self, board: Board, side: i64) -> None:
        """Each man attacked, by the cheapest kind that attacks it. A pawn that a pawn defends is safe from pieces."""
        victims = board.side(side ^ 1) & ~board.kings
        for kind in range(i64(PAWN), KING + 1):
            rest = victims & self._reach(side, kind)
            victims &= ~(rest | board.pawns & self._reach(side ^ 1, PAWN))
            while rest:
                square = lowest(rest)
                rest ^= BIT[square]
                is_defended = BIT[square] & self._guarded(side ^ 1) != 0
                self._add(_THREAT + (kind - PAWN) * 12 + board.kind_at(square) * 2 + i64(is_defended))

    def _king_attack(self, board: Board, side: i64) -> None:
        """Which kinds can check safely, how open the other king is, and how many squares by it only it defends."""
        own, occupied = board.side(side), board.ours | board.theirs
        king = lowest(board.kings & ~own)
        diagonal, straight = bishop_attacks(king, occupied), rook_attacks(king, occupied)
        safe = ~(own | self._guarded(side ^ 1))
        checks = i64(self._reach(side, KNIGHT) & safe & KNIGHT_ATTACKS[king] != 0)
        checks += 2 * i64(self._reach(side, BISHOP) & safe & diagonal != 0)
        checks += 4 * i64(self._reach(side, ROOK) & safe & straight != 0)
        checks += 8 * i64(self._reach(side, QUEEN) & safe & (diagonal | straight) != 0)
        has_queen = i64(own & board.diagonal & board.straight != 0)
        self._add(_CHECKS + has_queen * 16 + checks)
        weak = count(self._reach(side, _ANY) & KING_ATTACKS[king] & ~self._reach(side ^ 1, _ANY))
        openness = count((bishop_attacks(king, board.pawns) | rook_attacks(king, board.pawns)) & ~RANKS[king >> 3])
        self._add(_EXPOSURE + has_queen * 32 + min(weak, i64(3)) * 8 + min(openness >> 1, i64(7)))

    def _army(self, board: Board, side: i64) -> None:
        """What pieces the side has, the colours of both sides' bishops, and its rights to castle."""
        own, bishops = board.side(side), board.diagonal & ~board.straight
        army = i64(own & board.diagonal & board.straight != 0)
        army = army * 3 + min(count(own & board.straight & ~board.diagonal), i64(2))
        army = army * 3 + min(count(own & bishops), i64(2))
        self._add(_ARMY + army * 3 + min(count(own & board.knights), i64(2)))
        dark = DARK_SQUARES ^ -(side ^ lowest(board.kings & own) >> 2 & 1)  # as `_men` sees the board
        colours = _colours(bishops & own, dark) * 4 + _colours(bishops & ~own, dark)
        self._add(_COLOURS + count(board.castling & own) * 16 + colours)


def _attacks_from(board: Board, own: i64, kind: i64, square: i64) -> i64:
    """A bishop or a rook sees through its own side's men that move the same way."""
    occupied = board.ours | board.theirs
    if kind == KNIGHT:
        return KNIGHT_ATTACKS[square]
    if kind == BISHOP:
        return bishop_attacks(square, occupied ^ own & board.diagonal)
    if kind == ROOK:
        return rook_attacks(square, occupied ^ own & board.straight)
    return bishop_attacks(square, occupied) | rook_attacks(square, occupied)


def _post(board: Board, side: i64, kind: i64, square: i64) -> i64:
    """How the pawns suit a piece, from 0 to 7: those on a rook's file or a bishop's colour, or a knight's chasers."""
    own = board.pawns & board.side(side)
    enemy = board.pawns ^ own
    if kind == ROOK:
        return 2 * i64(own & FILES[square & 7] != 0) + i64(enemy & FILES[square & 7] != 0)
    if kind == BISHOP:
        return min(count(own & (DARK_SQUARES if BIT[square] & DARK_SQUARES else ~DARK_SQUARES)), i64(7))
    return 0 if enemy & BESIDE[square & 7] & AHEAD[side * 64 + square] else own_view(side, square) >> 3


def _colours(bishops: i64, dark: i64) -> i64:
    return 2 * i64(bishops & dark != 0) + i64(bishops & ~dark != 0)
