"""The state of a chess position as bitboards, and what a move does to it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kibitz.games.chess.attacks import (
    DIAGONAL_RAYS,
    KING_ATTACKS,
    KNIGHT_ATTACKS,
    STRAIGHT_RAYS,
    between,
    bishop_attacks,
    pawn_attacks,
    rook_attacks,
)
from kibitz.games.chess.bitboards import BIT, HOME_RANKS, NO_SQUARE, NOWHERE, flipped, lowest, several
from kibitz.games.chess.move import BISHOP, KING, KNIGHT, NO_PIECE, PAWN, QUEEN, ROOK, Move

WHITE: Final = 0
BLACK: Final = 1


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Board:
    """Immutable, and trusts its caller: Position is the checked face of it.

    A queen is in both `diagonal` and `straight`. `ours` belong to the side to move. `castling` holds the rooks
    that may still castle. `passed` is the square a pawn has just skipped, whether or not it can be taken there.
    """

    def __init__(
        self,
        pawns: i64,
        knights: i64,
        diagonal: i64,
        straight: i64,
        kings: i64,
        ours: i64,
        theirs: i64,
        turn: i64,
        castling: i64,
        passed: i64,
        quiet_plies: i64,
        move_number: i64,
        chess960: bool,
    ) -> None:
        self.pawns: Final = pawns
        self.knights: Final = knights
        self.diagonal: Final = diagonal
        self.straight: Final = straight
        self.kings: Final = kings
        self.ours: Final = ours
        self.theirs: Final = theirs
        self.turn: Final = turn
        self.castling: Final = castling
        self.passed: Final = passed
        self.quiet_plies: Final = quiet_plies
        self.move_number: Final = move_number
        self.chess960: Final = chess960

    def side(self, side: i64) -> i64:
        return self.ours if side == self.turn else self.theirs

    def king(self) -> i64:
        """The square of the mover's king."""
        return lowest(self.kings & self.ours)

    def side_at(self, square: i64) -> i64:
        """Whose piece stands on a square that is not empty."""
        return self.turn if BIT[square] & self.ours else self.turn ^ 1

    def kind_at(self, square: i64) -> i64:
        bit = BIT[square]
        if bit & self.pawns:
            return PAWN
        if bit & self.knights:
            return KNIGHT
        if bit & self.diagonal:
            return QUEEN if bit & self.straight else BISHOP
        if bit & self.straight:
            return ROOK
        return KING if bit & self.kings else NO_PIECE

    def attackers(self, side: i64, square: i64, occupied: i64) -> i64:
        """The side's pieces that would attack a square if just `occupied` were in the way."""
        pieces = self.side(side)
        found = (
            pawn_attacks(side ^ 1, square) & self.pawns
            | KNIGHT_ATTACKS[square] & self.knights
            | KING_ATTACKS[square] & self.kings
        )
        if pieces & self.diagonal & DIAGONAL_RAYS[square]:
            found |= bishop_attacks(square, occupied) & self.diagonal
        if pieces & self.straight & STRAIGHT_RAYS[square]:
            found |= rook_attacks(square, occupied) & self.straight
        return found & pieces

    def attacks(self, square: i64) -> i64:
        """What the piece on a square attacks or defends, pinned or not."""
        bit, occupied = BIT[square], self.ours | self.theirs
        if bit & self.pawns:
            return pawn_attacks(self.side_at(square), square)
        if bit & self.knights:
            return KNIGHT_ATTACKS[square]
        if bit & self.kings:
            return KING_ATTACKS[square]
        diagonals = bishop_attacks(square, occupied) if bit & self.diagonal else NOWHERE
        return diagonals | (rook_attacks(square, occupied) if bit & self.straight else NOWHERE)

    def checkers(self) -> i64:
        return self.attackers(self.turn ^ 1, self.king(), self.ours | self.theirs)

    def pinned(self) -> i64:
        """The mover's pieces that alone shield its king from a slider."""
        return self.pinned_to(self.king(), self.ours, self.theirs)

    def pinned_to(self, king: i64, friends: i64, enemies: i64) -> i64:
        snipers = enemies & (STRAIGHT_RAYS[king] & self.straight | DIAGONAL_RAYS[king] & self.diagonal)
        pinned: i64 = 0
        while snipers:
            sniper = lowest(snipers)
            snipers ^= BIT[sniper]
            shields = between(king, sniper) & (friends | enemies)
            if not several(shields):
                pinned |= shields & friends
        return pinned

    def en_passant_capturers(self) -> i64:
        """The pawns that may legally capture en passant."""
        if self.passed == NO_SQUARE:
            return 0
        victim = BIT[self.passed ^ 8]
        candidates = pawn_attacks(self.turn ^ 1, self.passed) & self.pawns & self.ours
        capturers: i64 = 0
        while candidates:
            pawn = BIT[lowest(candidates)]
            candidates ^= pawn
            occupied = (self.ours | self.theirs) ^ pawn ^ victim | BIT[self.passed]
            if not self.attackers(self.turn ^ 1, self.king(), occupied) & ~victim:
                capturers |= pawn
        return capturers

    def en_passant_square(self) -> i64:
        """Where a legal en passant capture lands, or NO_SQUARE."""
        return self.passed if self.en_passant_capturers() else NO_SQUARE

    def castling_rook(self, move: Move) -> i64:
        """The square of the rook that a legal move castles with, or NO_SQUARE."""
        if not BIT[move.origin] & self.kings:
            return NO_SQUARE
        if BIT[move.target] & self.ours:
            return move.target
        if move.target - move.origin == 2:
            return move.origin + 3
        return move.origin - 4 if move.origin - move.target == 2 else NO_SQUARE

    def is_capture(self, move: Move) -> bool:
        return BIT[move.target] & self.theirs != 0 or self.is_en_passant(move)

    def is_en_passant(self, move: Move) -> bool:
        return move.target == self.passed and BIT[move.origin] & self.pawns != 0

    def after(self, move: Move) -> "Board":
        """The board after a legal move."""
        origin, target = BIT[move.origin], BIT[move.target]
        kind = self.kind_at(move.origin)
        castling = self.castling & ~(origin | target)
        passed: i64 = NO_SQUARE
        cleared = origin | target
        rook_target: i64 = 0
        if kind == PAWN:
            if move.target == self.passed:
                cleared |= BIT[move.target ^ 8]
            elif move.origin ^ move.target == 16:
                passed = move.target ^ 8
        elif kind == KING:
            castling &= ~HOME_RANKS[self.turn]
            rook = self.castling_rook(move)
            if rook != NO_SQUARE:
                cleared = origin | BIT[rook]
                target = BIT[castled_king(move.origin, rook)]
                rook_target = BIT[castled_rook(move.origin, rook)]
        resets_count = kind == PAWN or cleared & self.theirs != 0
        if move.promotion:
            kind = move.promotion
        kept = ~cleared
        return Board(
            self.pawns & kept | (target if kind == PAWN else NOWHERE),
            self.knights & kept | (target if kind == KNIGHT else NOWHERE),
            self.diagonal & kept | (target if kind == BISHOP or kind == QUEEN else NOWHERE),
            self.straight & kept | (target if kind == ROOK or kind == QUEEN else rook_target),
            self.kings & kept | (target if kind == KING else NOWHERE),
            self.theirs & kept,
            self.ours & kept | target | rook_target,
            self.turn ^ 1,
            castling,
            passed,
            0 if resets_count else self.quiet_plies + 1,
            self.move_number + self.turn,
            self.chess960,
        )

    def after_pass(self) -> "Board":
        """The board if the mover, who must not be in check, could give up its turn."""
        return Board(
            self.pawns,
            self.knights,
            self.diagonal,
            self.straight,
            self.kings,
            self.theirs,
            self.ours,
            self.turn ^ 1,
            self.castling,
            NO_SQUARE,
            self.quiet_plies + 1,
            self.move_number + self.turn,
            self.chess960,
        )

    def mirrored(self) -> "Board":
        """Upside down, with the colours and the turn swapped."""
        return Board(
            flipped(self.pawns),
            flipped(self.knights),
            flipped(self.diagonal),
            flipped(self.straight),
            flipped(self.kings),
            flipped(self.ours),
            flipped(self.theirs),
            self.turn ^ 1,
            flipped(self.castling),
            self.passed if self.passed == NO_SQUARE else self.passed ^ 56,
            self.quiet_plies,
            self.move_number,
            self.chess960,
        )

    def identity(self) -> tuple[i64, i64, i64, i64, i64, i64, i64, i64, i64]:
        """What must be the same for a position to count as repeated."""
        return (
            self.pawns,
            self.knights,
            self.diagonal,
            self.straight,
            self.kings,
            self.ours,
            self.turn,
            self.castling,
            self.en_passant_square(),
        )


def wing(king: i64, is_kingside: bool) -> i64:
    """The squares of the king's rank that lie to one side of it."""
    edge = king | 7 if is_kingside else king & 56
    return (between(king, edge) | BIT[edge]) & ~BIT[king]


def castled_king(king: i64, rook: i64) -> i64:
    """Where castling puts the king: on the g or c file, wherever it began."""
    return king & 56 | (6 if rook > king else 2)


def castled_rook(king: i64, rook: i64) -> i64:
    return king & 56 | (5 if rook > king else 3)
