"""Telling the first game from the prose above it."""

import re
from typing import Final

from kibitz.games.chess.pgn.scanner import LOOSE_TAG, MOVE_LIKE, TAG_START

_MAX_HEADING: Final = 100_000
_COMMENT: Final = r"(?:\{[^{}]*\}|;.{0,1000}\n)"
# Signs, comments and move numbers, but no new move 1: a title may end in a move.
_FILLER: Final = rf"(?:[\s.,…!?+#=()$]|{_COMMENT}|(?!1\b(?!\.\.))\d{{1,3}}\b){{0,40}}"
_MOVE: Final = rf"{_FILLER}{MOVE_LIKE}"
_MORE: Final = rf"{_FILLER}(?:{MOVE_LIKE}|\*|[01½] ?[-\u2013/:] ?[012½])"
_OPENS_LINE: Final = rf"\d{{1,3}}{_MOVE}|{MOVE_LIKE}(?:{_MORE}|[!?\s]*[{{($])"
# Within a line it takes more, since titles name moves and crosstables hold the likes of "b3".
_WITHIN_LINE: Final = rf"\b(?:\d{{1,3}}[.)]|1\s|{MOVE_LIKE}){_MOVE}{_MORE}"
_TAGS: Final = rf"{LOOSE_TAG}|\[\w+ .*\n[ \t]*\["
_FIRST_GAME: Final = re.compile(
    rf"{TAG_START}|^[ \t\ufeff]*(?=\S)(?:{_TAGS}|(?:{_COMMENT}\s*){{0,20}}(?:{_OPENS_LINE}|.*?{_WITHIN_LINE}))",
    re.MULTILINE,
)


def heading_length(text: str) -> int:
    """How much of the text is above anything that could be a game. 0 if nothing could, so that it is reported."""
    game = _FIRST_GAME.search(text, 0, _MAX_HEADING)
    return game.start() if game else 0
