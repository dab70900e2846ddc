"""How a line of play wins material, read from the board move by move."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from kibitz.computer.chess.exchange import exchange
from kibitz.games.chess import Position

_PAWNS_WORTH = {"p": 1, "n": 3, "b": 3, "r": 5, "q": 9, "k": 100}

Means = Literal["undefended", "capture", "fork", "pin", "skewer"]


@dataclass(frozen=True, slots=True)
class Prize:
    means: Means
    piece: str  # its lower-case letter
    square: str
    plies: int  # of the line, up to and including its capture

    @property
    def worth(self) -> int:
        return _PAWNS_WORTH[self.piece]


def path_of(position: Position, line: Sequence[str]) -> list[Position]:
    return list(accumulate(line, Position.play, initial=position))


def gains(position: Position, line: Sequence[str], after: int = 1) -> list[int]:
    """The first mover's gain in pawns at each pause between captures, from so many plies on, and at the end."""
    path = path_of(position, line)
    pauses = [path[ply] for ply in range(after, len(line)) if not _is_forcing(path[ply], line[ply])]
    found = [_lead(pause, position.turn) for pause in pauses]
    taken_back = _taken_back(path[-2], line[-1])
    found.append(_lead(path[-1], position.turn) + (taken_back if path[-1].turn == position.turn else -taken_back))
    return [lead - _lead(position, position.turn) for lead in found]


def prizes(position: Position, line: Sequence[str]) -> list[Prize]:
    """What the first mover takes with the line's first move, and by a fork, pin or skewer with the next."""
    found = []
    if line and (piece := _victim(position, line[0])):
        square = position.parse(line[0]).to_square
        defenders = position.attackers(1 - position.turn, square) | position.play(line[0]).attackers(
            1 - position.turn, square
        )
        found.append(Prize("capture" if defenders else "undefended", piece, square, 1))
    if len(line) >= 3:
        _, threatened, answered = path_of(position, line[:2])
        threat, answer, capture = position.parse(line[0]), threatened.parse(line[1]), answered.parse(line[2])
        # A pinned piece may sell itself for the one that pins it.
        is_sold = threat.to_square == answer.to_square == capture.to_square
        square, piece = answer.from_square if is_sold else capture.to_square, _victim(answered, line[2])
        if piece and (is_sold or answer.to_square != square) and threatened.piece_at(square):
            is_same_piece = capture.from_square == threat.to_square
            if means := _means(threatened, answered, threat.to_square, square, is_same_piece=is_same_piece):
                found.append(Prize(means, piece, square, 3))
    return found


def early_captures(position: Position, line: Sequence[str]) -> set[tuple[str | None, str]]:
    """The piece, if any, on each square that the first mover's first two moves go to."""
    turns = list(zip(path_of(position, line[:2]), line, strict=False))[::2]
    return {(_victim(before, move), before.parse(move).to_square) for before, move in turns}


def _taken_back(position: Position, move: str) -> int:
    """What an answer to a capture would win on its square, for a line that stops halfway through an exchange."""
    if not position.is_capture(move):
        return 0
    square, after = position.parse(move).to_square, position.play(move)
    won_cp = [exchange(after._board, answer) for answer in after.legal_moves() if answer.to_square == square]
    return round(max([0, *won_cp]) / 110)  # its pieces are worth a tenth more than a child counts


def _means(
    threatened: Position, answered: Position, attacker: str, victim: str, *, is_same_piece: bool
) -> Means | None:
    """How the piece that has just come to `attacker` wins the one on `victim`, if it is by one of the named tactics."""
    attacked = threatened.attacks(attacker)
    if victim not in attacked:
        fled = [square for square in attacked if _is_target(threatened, attacker, square)]
        is_skewer = is_same_piece and any(
            _behind(threatened, attacker, square) == victim
            and _worth_at(threatened, square) >= _worth_at(threatened, victim)
            and not answered.piece_at(square)
            for square in fled
        )
        return "skewer" if is_skewer else None
    targets = [square for square in attacked if _is_target(threatened, attacker, square)]
    if is_same_piece and victim in targets and any(_worth_at(threatened, other) > 1 for other in {*targets} - {victim}):
        return "fork"
    shielded = _behind(threatened, attacker, victim)
    is_pinned = threatened.is_pinned(victim) or (
        shielded is not None
        and _is_target(threatened, attacker, shielded)
        and _worth_at(threatened, shielded) > _worth_at(threatened, victim)
    )
    return "pin" if is_pinned else None


def _is_target(position: Position, attacker: str, square: str) -> bool:
    """Whether it holds a piece of the side to move that would be worth the attacker's taking."""
    piece = position.piece_at(square)
    if piece is None or piece.islower() != position.turn:
        return False
    return _worth_at(position, square) > _worth_at(position, attacker) or not position.attackers(position.turn, square)


def _behind(position: Position, attacker: str, square: str) -> str | None:
    """The next occupied square on a sliding piece's ray through a square that it attacks."""
    if str(position.piece_at(attacker)).lower() not in "brq":
        return None
    step = [(own > other) - (own < other) for own, other in zip(square, attacker, strict=True)]
    while True:
        square = "".join(chr(ord(sign) + shift) for sign, shift in zip(square, step, strict=True))
        if square[0] not in "abcdefgh" or square[1] not in "12345678":
            return None
        if position.piece_at(square):
            return square


def _victim(position: Position, move: str) -> str | None:
    """None for en passant too, whose victim is not on the move's square."""
    piece = position.piece_at(position.parse(move).to_square)
    return piece.lower() if piece and position.is_capture(move) else None


def _is_forcing(position: Position, move: str) -> bool:
    return position.is_capture(move) or position.is_check() or position.gives_check(move)


def _worth_at(position: Position, square: str) -> int:
    return _PAWNS_WORTH[str(position.piece_at(square)).lower()]


def _lead(position: Position, seat: int) -> int:
    pieces = position.piece_map().values()
    return sum(_PAWNS_WORTH[piece.lower()] * (1 if piece.islower() == seat else -1) for piece in pieces)
