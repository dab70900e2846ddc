"""How a game describes itself, so that nothing outside its folder needs to know which game it is."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import signature
from reprlib import repr as brief
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, get_type_hints

from kibitz.games.errors import InvalidValueError
from kibitz.games.game import Game, View
from kibitz.games.svg import Picture

Drawing = list[tuple[str, str]]  # runs of text, each with a Rich style such as "red bold", or ""


class Option(NamedTuple):
    type: Any
    default: Any
    help: str


@dataclass(frozen=True, kw_only=True)
class Descriptor:
    name: str
    rules: type[Game]
    # Its parameters are the game's options. Each has a default and a type, which may be Annotated with a line of help.
    make: Callable[..., Game]
    seat_names: Sequence[str]
    # Takes a view, and whether the terminal has colour and Unicode. Without them the drawing must still read.
    draw: Callable[[View, bool], Drawing]
    # Without one, a game has the picture of the class that it extends, or else its drawing as text.
    picture: Picture | None = None
    # What to tell the seat to move, if anything.
    warning: Callable[[View], str | None] = lambda view: None
    # The options that name a position to start from, rather than only the board.
    start_options: tuple[str, ...] = ()
    # Of those, the one that can set up any position, however lopsided.
    set_up_option: str | None = None
    # Draws whatever the options leave to chance.
    settle: Callable[[dict[str, Any]], dict[str, Any]] = lambda options: options
    # The options once everyone has moved up a seat, so that odds stay with the player who gave them.
    rotate: Callable[[dict[str, Any]], dict[str, Any]] = lambda options: options
    # Whether it has a rating pool for each speed, rather than one in all.
    rated_by_speed: bool = False
    record_format: Literal["pgn"] | None = None
    # A Strategy, as "module:function". The computer finds it by `rules`, so games of one class have the first one's.
    strategy: str | None = None
    # Roughly how strong each of its levels is, from 1 up, if that has been measured.
    level_ratings: tuple[int, ...] = ()
    # An Analyser, named and found as the strategy is.
    analyser: str | None = None
    # A view's position as text, whatever led to it, and then its mirror images. Fair play compares these.
    likenesses: Callable[[View], Iterator[str]] = lambda view: iter([repr(view | {"last_move": None})])
    # The most characters of a likeness that one move can change, if known. It makes that comparison quick.
    changed_by_move: int | None = None
    # And an Explainer, which says why a move was a fault.
    explainer: str | None = None
    # The share by which the analyser understates a small lead, beside the engines that a review's scale was made for.
    lead_stretch: float = 0
    # And a subclass of Setter, if more than a forced win can make a puzzle.
    puzzle_setter: str | None = None

    @cached_property
    def options(self) -> Mapping[str, Option]:
        types, annotated = get_type_hints(self.make), get_type_hints(self.make, include_extras=True)
        return {
            name: Option(types[name], parameter.default, getattr(annotated[name], "__metadata__", [""])[0])
            for name, parameter in signature(self.make).parameters.items()
        }

    @cached_property
    def default_options(self) -> Mapping[str, Any]:
        return MappingProxyType({name: option.default for name, option in self.options.items()})

    def chooses_start(self, options: Mapping[str, Any]) -> bool:
        return any(options.get(name) is not None for name in self.start_options)

    def starts_evenly(self, options: Mapping[str, Any]) -> bool:
        """Whether the start is the usual one, or one that might have been drawn."""
        drawn = self.settle({})
        return not self.chooses_start({name: value for name, value in options.items() if name not in drawn})

    def is_set_up(self, options: Mapping[str, Any]) -> bool:
        return self.set_up_option is not None and options.get(self.set_up_option) is not None

    def new_game(self, options: dict[str, Any]) -> Game:
        for name, value in options.items():
            self._check(name, value)
        return self.make(**self.settle(options))

    def _check(self, name: str, value: object) -> None:
        if not self.options:
            raise InvalidValueError(
                "{game} has no option {option}: it takes none",
                key="game_takes_no_options",
                game=self.name,
                option=brief(name),
            )
        if name not in self.options:
            raise InvalidValueError(
                "{game} has no option {option}: it takes {options}",
                key="unknown_option",
                game=self.name,
                option=brief(name),
                options=", ".join(self.options),
            )
        wanted = self.options[name].type
        if not isinstance(value, wanted) or (isinstance(value, bool) and wanted is not bool):
            raise InvalidValueError(
                "{option} must be {type}, not {value}",
                key="option_of_wrong_type",
                option=name,
                type=getattr(wanted, "__name__", str(wanted)),
                value=brief(value),
            )
