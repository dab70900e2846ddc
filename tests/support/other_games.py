"""Two games that Kibitz has never heard of, to show that a descriptor is all that a game needs.

`other_games_on_offer()` adds them to this process's catalogue. `python -m tests.support.other_games ARGS` is
`kibitz ARGS` with them added.
"""

from typing import Annotated
from unittest.mock import patch

from kibitz import Game, Outcome, Reason
from kibitz.games.catalogue import CATALOGUE
from kibitz.games.chess import ChessGame, Position
from kibitz.games.chess.drawing import draw
from kibitz.games.descriptor import Descriptor
from kibitz.games.errors import IllegalMoveError, UnreadableMoveError

CUTS = [f"cut {count} from the reeds that still stand in the fen" for count in (1, 2, 3)]


class Reeds(Game):
    """Nim: cut one to three reeds, and win by cutting the last. Its moves are long, and its `fen` is a marsh."""

    span = 1

    def __init__(self, size, fen="The fen", last_wins=True):
        super().__init__(seats=2)
        self._fen, self._last_wins, self._standing = fen, last_wins, [size]

    def _legal_moves(self):
        return CUTS[: self._standing[-1]]

    def _push(self, move):
        if move not in CUTS:
            raise UnreadableMoveError("cannot read that as a cut", key="unreadable_cut")
        if move not in self._legal_moves():
            raise IllegalMoveError("only {count} still stand", key="too_few_reeds", count=self._standing[-1])
        self._standing.append(self._standing[-1] - CUTS.index(move) - 1)
        return move

    def _pop(self):
        self._standing.pop()

    def _judge(self):
        if self._standing[-1]:
            return None
        return Outcome(self._movers[-1] if self._last_wins else self._turn, Reason.LINE)

    def _view(self, ply):
        return {"fen": self._fen, "reeds": self._standing[ply]}


class ForcedCapture(ChessGame):
    """Chess in which whoever can capture must. It keeps state of its own, which a copy must not share."""

    def __init__(self, start):
        self._was_forced = []
        super().__init__(start)

    def _captures(self):
        return [move.uci for move in self.position.legal_moves() if "x" in self.position.san(move)]

    def _legal_moves(self):
        return self._captures() or super()._legal_moves()

    def _push(self, move):
        captures = self._captures()
        if captures and self.position.parse(move).uci not in captures:
            raise IllegalMoveError("a capture must be made", key="capture_is_forced")
        written = super()._push(move)
        self._was_forced.append(bool(captures))
        return written

    def _pop(self):
        super()._pop()
        self._was_forced.pop()

    def _view(self, ply):
        return super()._view(ply) | {"forced_moves": sum(self._was_forced[:ply])}


def _reeds(
    size: Annotated[int, "how many reeds stand"] = 13,
    fen: Annotated[str, "the marsh's name"] = "The fen",
    number: Annotated[str, "the plot's number, as text, unlike Chess960's"] = "",
    last_wins: bool = True,
):
    return Reeds(size, f"{fen} {number}".strip(), last_wins)


def _forced_capture(fen: str | None = None):
    return ForcedCapture(Position() if fen is None else Position.from_fen(fen))


REEDS = Descriptor(
    name="reeds",
    rules=Reeds,
    make=_reeds,
    seat_names=("Cutter", "Thatcher"),
    draw=lambda view, _: [(f"{view['fen']}: ", "dim"), ("|" * view["reeds"], "green")],
)
FORCED_CAPTURE = Descriptor(
    name="forced_capture",
    rules=ForcedCapture,
    make=_forced_capture,
    seat_names=("White", "Black"),
    draw=draw,
    start_options=("fen",),
)
OTHER_GAMES = {descriptor.name: descriptor for descriptor in (REEDS, FORCED_CAPTURE)}


def other_games_on_offer():
    return patch.dict(CATALOGUE, OTHER_GAMES)


if __name__ == "__main__":
    # By its own name, so that the server's workers can unpickle its games.
    from tests.support import other_games

    with other_games.other_games_on_offer():
        from kibitz.cli import app  # which reads the catalogue for its flags

        app()
