"""Proves, without playing a move, that locked pawns keep a side from ever mating.

It begins by supposing that no man ever moves or is taken, and withdraws whatever a move could contradict until
nothing more changes. What is left holds for ever, by induction: from a position that fits it, every legal move leads
to another that does. Turns, pins and checks are ignored, which only allows more moves than the laws do.
"""

from typing import Final, final

from mypy_extensions import i64

from kibitz.games.chess.attacks import KING_ATTACKS, between
from kibitz.games.chess.bitboards import BIT, HOME_RANKS, lowest
from kibitz.games.chess.board import BLACK, WHITE, Board
from kibitz.games.chess.mating.steps import flood, forward, pawn_captures, step
from kibitz.games.chess.move import KING, KNIGHT, PAWN, ROOK


@final
class _Man:
    """A pawn or a piece, with every square it may ever stand on and whether it may ever be taken."""

    def __init__(self, side: i64, kind: i64, start: i64) -> None:
        self.side: Final = side
        self.kind: Final = kind
        self.start: Final = start
        self.region = start
        self.mortal = False

    def attacks(self) -> i64:
        """One step is enough for a slider: each square that it can see across is itself in its region."""
        return pawn_captures(self.side, self.region) if self.kind == PAWN else step(self.kind, self.region)


@final
class _Army:
    """One side's men, and what they add up to. A wall is a man that never moves and is never taken."""

    def __init__(self, board: Board, side: i64) -> None:
        self.king: Final = _Man(side, KING, board.side(side) & board.kings)
        self.men: Final[list[_Man]] = []  # all but the king
        rest = board.side(side) & ~board.kings
        while rest:
            square = lowest(rest)
            rest ^= BIT[square]
            self.men.append(_Man(side, board.kind_at(square), BIT[square]))
        self._add_up()

    def spread(self, enemy: "_Army") -> bool:
        """Allow whatever the walls that remain do not prevent, and say whether that was anything new.

        Nothing stands on a wall or slides through it, and a king never steps where a wall guards, as such an attack
        cannot be blocked. While pawns keep to their files, none reaches the start of an enemy pawn that is never
        taken, for that pawn can only come nearer.
        """
        free = ~(self.walls | enemy.walls)
        threatened = enemy.attacks | enemy.king.attacks() & ~self.guarded
        region = flood(KING, self.king.region, free & ~enemy.guarded)
        changed = region != self.king.region
        self.king.region = region
        for man in self.men:
            if man.kind == PAWN:
                region = man.region | forward(man.side, man.region) & free & ~enemy.lasting_pawns
            else:
                region = flood(man.kind, man.region, free)
            mortal = region & threatened != 0
            changed = changed or region != man.region or mortal != man.mortal
            man.region, man.mortal = region, mortal
        self._add_up()
        return changed

    def may_break_out(self, enemy: "_Army") -> bool:
        """Whether a pawn might promote or capture, which `spread` does not follow.

        This covers a later en passant, as the square that a pawn skips is in its region.
        """
        side = self.king.side
        return self.pawn_regions & HOME_RANKS[side ^ 1] | pawn_captures(side, self.pawn_regions) & enemy.regions != 0

    def may_fill(self, squares: i64) -> bool:
        """False if the men cannot stand on all these squares at once: one is out of reach, or they are too few."""
        if squares & ~self.regions:
            return False
        unfilled = squares
        for man in self.men:
            if unfilled and man.region & squares:
                unfilled ^= BIT[lowest(unfilled)]
        return not unfilled

    def _add_up(self) -> None:
        king_is_wall = self.king.region == self.king.start
        self.walls: i64 = self.king.start if king_is_wall else 0
        self.guarded: i64 = self.king.attacks() if king_is_wall else 0
        self.regions: i64 = 0
        self.attacks: i64 = 0
        self.pawn_regions: i64 = 0
        self.lasting_pawns: i64 = 0
        for man in self.men:
            attacks = man.attacks()
            self.regions |= man.region
            self.attacks |= attacks
            if man.region == man.start and not man.mortal:
                self.walls |= man.start
                self.guarded |= attacks
            if man.kind == PAWN:
                self.pawn_regions |= man.region
                self.lasting_pawns |= 0 if man.mortal else man.start


def is_blockaded(board: Board, side: i64) -> bool:
    """True only if `side` can never mate. It makes no claim while en passant is legal or castling may become so."""
    if board.en_passant_capturers():
        return False
    winner, loser = _Army(board, side), _Army(board, side ^ 1)
    while winner.spread(loser) | loser.spread(winner):
        if winner.may_break_out(loser) or loser.may_break_out(winner):
            return False
    return not _may_castle(board, winner.walls | loser.walls) and not _may_mate(winner, loser)


def is_open(board: Board) -> bool:
    """Whether no pawn stands behind another, or a knight, rook or queen has a clear way to the enemy king.

    A cheap sign that there is no blockade to look for, and proof of nothing.
    """
    if not board.pawns & forward(WHITE, board.pawns):
        return True
    return _can_approach(board, WHITE) or _can_approach(board, BLACK)


def _can_approach(board: Board, side: i64) -> bool:
    men, king = board.side(side), board.kings & board.side(side ^ 1)
    free = ~(board.pawns | men)
    return flood(KNIGHT, board.knights & men, free) & king != 0 or flood(ROOK, board.straight & men, free) & king != 0


def _may_castle(board: Board, walls: i64) -> bool:
    """Only a wall between king and rook rules it out."""
    rooks = board.castling
    while rooks:
        rook = lowest(rooks)
        rooks ^= BIT[rook]
        if not between(lowest(board.kings & board.side(WHITE if rook < 8 else BLACK)), rook) & walls:
            return True
    return False


def _may_mate(winner: _Army, loser: _Army) -> bool:
    """A mated king is in check, and each square beside it is attacked or holds one of its own men.

    The winner's men are credited with all their attacks at once, but its king with those of one square only.
    """
    checks = loser.king.region & winner.attacks
    while checks:
        square = lowest(checks)
        checks ^= BIT[square]
        beside = KING_ATTACKS[square]
        flights = beside & ~winner.attacks
        if loser.may_fill(flights):
            return True
        posts = winner.king.region & step(KING, flights) & ~(beside | BIT[square])
        while posts:
            post = lowest(posts)
            posts ^= BIT[post]
            if loser.may_fill(flights & ~KING_ATTACKS[post]):
                return True
    return False
