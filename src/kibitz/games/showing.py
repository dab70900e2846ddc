"""Shows any game as text or as a picture, by the descriptor of its class or of the nearest that it extends."""

from collections.abc import Iterator

from kibitz.games.catalogue import CATALOGUE
from kibitz.games.descriptor import Descriptor
from kibitz.games.game import Game, Marks, View
from kibitz.games.svg import mark_texts, text_picture

_MOST_LINES = 70
_MOST_COLUMNS = 400


def as_text(game: Game, ply: int) -> str:
    descriptor = next(_descriptors(game), None)
    if descriptor:
        text = "".join(run for run, _ in descriptor.draw(descriptor.rules._view(game, ply), False))
    else:
        text = "\n".join([f"{type(game).__name__} at ply {ply}", *_listed(game.view(ply))])
    lines = text.splitlines()
    kept = [line[:_MOST_COLUMNS] + "..." * (len(line) > _MOST_COLUMNS) for line in lines[:_MOST_LINES]]
    return "\n".join(kept + ["..."] * (len(lines) > _MOST_LINES))


def as_svg(
    game: Game, ply: int, *, arrows: Marks, squares: Marks, flipped: bool, size: int | None, title: str | None
) -> str:
    for descriptor in _descriptors(game):
        if descriptor.picture:
            # A subclass may have a view of another shape.
            view = descriptor.rules._view(game, ply)
            return descriptor.picture(view, arrows=arrows, squares=squares, flipped=flipped, size=size, title=title)
    if mark_texts(arrows) or mark_texts(squares):
        raise ValueError(f"{type(game).__name__} is pictured as text, which has no squares to mark")
    # A game's own `__str__` knows only the present.
    text = str(game) if ply == game.ply else as_text(game, ply)
    return text_picture(text, size=size, title=title or f"{type(game).__name__} at ply {ply}")


def _descriptors(game: Game) -> Iterator[Descriptor]:
    return (each for rules in type(game).__mro__ for each in CATALOGUE.values() if each.rules is rules)


def _listed(view: View) -> Iterator[str]:
    """A line for each field, or for each row of one that looks like a board."""
    for name, value in view.items():
        if value and isinstance(value, list) and all(isinstance(row, str | list) for row in value):
            yield f"{name}:"
            yield from (f"  {row if isinstance(row, str) else ' '.join(map(str, row))}" for row in value)
        else:
            yield f"{name}: {value}"
