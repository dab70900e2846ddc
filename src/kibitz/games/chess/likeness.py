"""Writes a chess position so that those which call for the same advice compare equal."""

from collections.abc import Iterator

from kibitz.games.game import View

CHANGED_BY_MOVE = 5  # castling's four squares, and the turn

_SPELT_OUT = str.maketrans({str(count): "." * count for count in range(1, 9)})


def likenesses(view: View) -> Iterator[str]:
    """The men and the turn, then the same with the colours swapped. Rights and counters are too easily altered."""
    placement, turn, _ = view["fen"].split(" ", 2)
    ranks = placement.translate(_SPELT_OUT)
    yield f"{turn} {ranks}"
    yield f"{'b' if turn == 'w' else 'w'} {'/'.join(reversed(ranks.swapcase().split('/')))}"
