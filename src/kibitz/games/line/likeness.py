"""Writes a line game's position so that those which call for the same advice compare equal."""

from collections.abc import Iterator

from kibitz.games.game import View


def likenesses(view: View) -> Iterator[str]:
    """The board, and then each way to turn or reflect it that leaves the rules the same."""
    for rows in _upright(view["board"], view["gravity"]):
        for image in rows, [row[::-1] for row in rows]:
            yield f"{view['k']} {view['gravity']} {'/'.join(image)}"


def _upright(rows: list[str], gravity: bool) -> Iterator[list[str]]:
    yield rows
    if not gravity:
        columns = ["".join(column) for column in zip(*rows, strict=True)]
        yield from (rows[::-1], columns, columns[::-1])
