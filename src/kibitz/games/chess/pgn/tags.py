"""The tags that mean something to the rules: Variant, FEN and Result."""

import re
from reprlib import repr as brief
from typing import Final

from kibitz.games.chess.position import Position

UNFINISHED: Final = "*"

_STANDARD: Final = ("standard", "chess", "normal", "classical", "from position")
_CHESS960: Final = ("chess960", "chess 960", "fischerandom", "fischerrandom", "fischer random")
# Spellings that other readers refuse, by their letters and digits alone.
_RARE_NAMES: Final = {
    **dict.fromkeys(("", "regular", "orthodox", "fromposition", "oddschess"), "Standard"),
    **dict.fromkeys(("chess960", "960", "frc", "fischerrandom", "fischerrandomchess", "freestyle"), "Chess960"),
}
_RESULTS: Final = {"1-0": "1-0", "0-1": "0-1", "1/2-1/2": "1/2-1/2", "1/2": "1/2-1/2", "½-½": "1/2-1/2"}
# A forfeit's two sides, as "+:-", "--", "0-0", "1-0 ff" or "1F-0F".
_FORFEIT: Final = re.compile(
    r"([-+]) ?[:/]? ?([-+])|(0) ?[-:] ?(0)|(?=.*f)([01])f? ?[-:] ?([01]) ?\(?(?:ff?|forfeit)?\.?\)?"
)
_LONG_DASH: Final = re.compile(r"[\u2011\u2013\u2014\u2212]")
_FORFEIT_RESULTS: Final = {"+-": "1-0", "10": "1-0", "-+": "0-1", "01": "0-1", "--": UNFINISHED, "00": UNFINISHED}
_DASH: Final = re.compile(r" ?[-\u2013\u2014:] ?")


def variant_name(text: str) -> str:
    """A Variant tag as it stands, unless it is a rare spelling of chess or Chess960."""
    if text.lower() in _STANDARD or text.lower() in _CHESS960:
        return text
    return _RARE_NAMES.get(re.sub(r"\W", "", text.lower()), text)


def is_chess960(tags: dict[str, str]) -> bool:
    return variant_name(tags.get("Variant", "")).lower() in _CHESS960


def start_of(tags: dict[str, str]) -> Position:
    variant = variant_name(tags.get("Variant", "Standard"))
    chess960 = is_chess960(tags)
    if not chess960 and variant.lower() not in _STANDARD:
        raise ValueError(f"the variant {brief(variant)} is not supported: only chess and Chess960 are")
    if fen := tags.get("FEN"):
        return Position.from_fen(fen, chess960)
    if chess960:
        raise ValueError("a Chess960 game needs a FEN tag")
    return Position()


def result_of(text: str) -> str:
    """The standard spelling of a result. Text that names none is an unfinished game's."""
    return _RESULTS.get(text) or _RESULTS.get(_DASH.sub("-", text), UNFINISHED)


def is_odd_result(text: str) -> bool:
    """Whether a Result tag says something, but none of PGN's four results."""
    return result_of(text) == UNFINISHED and bool(text.strip("*? "))


def forfeit_of(text: str) -> str | None:
    """The standard result that a forfeit amounts to, which for a double one is none. None if it is no forfeit."""
    sides = _FORFEIT.fullmatch(_LONG_DASH.sub("-", text.strip().lower()))
    return _FORFEIT_RESULTS.get("".join(sides.groups(""))) if sides else None
