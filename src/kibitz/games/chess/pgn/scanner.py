"""PGN text as tokens, read through a window that always holds a whole game."""

import io
import re
from typing import Final, final

from kibitz.games.chess.pgn.decoding import Source

MAX_GAME_LENGTH: Final = 1_000_000
_WINDOW: Final = MAX_GAME_LENGTH + 10_000

# A token's kind is the number of its last group in _TOKEN, where the commonest come first.
WORD: Final = 1
COMMENT: Final = 2
_TAG_NAME: Final = 3
TAG: Final = 4
BROKEN_TAG: Final = 5
MOVE_ONE: Final = 6
IGNORED: Final = 7
RESULT: Final = 8
OPEN: Final = 9
CLOSE: Final = 10
_ODD_COMMENT: Final = 11
_LINE_COMMENT: Final = 12
END: Final = 13
SYMBOL: Final = 14
UNCLOSED_COMMENT: Final = 15

TAG_NAME: Final = r"[A-Za-z0-9][A-Za-z0-9_+#=:-]*"
TAG_START: Final = rf'\[[ \t]*({TAG_NAME})[ \t]*["“]'
# A tag with the wrong quotes, or none. Only its name tells an unquoted one from prose in brackets.
LOOSE_TAG: Final = r"\[[ \t]*(?:\w+[ \t]+['\u2018]|(?i:Event|Site|Date|Round|White|Black|Result|SetUp|FEN|Variant)\b)"
# What a person may have meant as a move, in any case or language.
MOVE_LIKE: Final = (
    r"(?i:(?:[^\W\d]|[♔-♟])?[a-h]?[1-8]?[-\u2013x:]?[a-h][1-8]=?[QRBN]?|[O0]-[O0](?:-[O0])?|[PN]-[KQ][RNB]?[1-8])\b"
)
_TAG_END: Final = r'["”][ \t]*\]'
_DASH: Final = r"[-\u2011\u2013\u2014]"
_RESULT: Final = rf"(?:1\ ?{_DASH}\ ?0|0\ ?{_DASH}\ ?1|1:0|0:1|1/2(?:\ ?{_DASH}\ ?1/2)?|½\ ?{_DASH}\ ?½)(?![\w-])|\*"
_SPACE: Final = r"[\s.,…\ufeff\x1a]*"
_ONE: Final = rf"1(?:\.(?!\.)|(?=\s*(?:\.\s*)?(?:\{{|{MOVE_LIKE})))"
_NUMBER: Final = rf"(?=[0-9]) (?!{_ONE}|{_RESULT}|0000) [0-9]{{1,9}} (?![-/\u2011\u2013\u2014\d])"
_TOKEN: Final = re.compile(
    rf"""{_SPACE} (?: {_NUMBER} {_SPACE} | )
    (?: ( (?: [A-Za-df-z♔-♟] | e(?!\.?p\b) | 0(?={_DASH}0|000) ) [-\w\u2011\u2013\u2014\u00d7:=/]* (?<=\w)(?!\.p\b)
          (?: \([QRBN]\) | ) (?: [+\#]{{1,2}}(?![-=/]) | ) )
      | \{{ ( [^{{}}\\]* ) \}}
      | {TAG_START} ( [^"”\\\n]* | .*?(?<!\\)(?:\\\\)* | .*? ) {_TAG_END}  # plain, escaped, or ending in a backslash
      | ( \[[ \t]*\w+[ \t]*["“].* | {LOOSE_TAG} [^\]\n]* \]? )
      | ( {_ONE} )
      | ( e\.?p\.? | [+\#](?![-=/]) | (?<![^\n\ufeff])%.* | [-=_*]{{4,}} )
      | ( {_RESULT} )
      | ( \( )
      | ( \) )
      | ( \{{ )
      | ;(.*)
      | ( \Z )
      | ( \$[0-9]+ | [!?]{{1,2}} | [-+=/\u2013\u2212]+ | \[[^\]\n]*\]? | \d+ | . )
    )""",
    re.VERBOSE,
)
# What looks like the start of another game: a line of tags, or a first move below a result.
GAME_START: Final = re.compile(rf"\n[ \t\ufeff]*{TAG_START}|(?:{_RESULT})[ \t]*\n\s*(?=1\.|{_ONE})")
_UP_TO_BRACE: Final = re.compile(r"[^{}]*")
_ESCAPE: Final = re.compile(r'\\([\\"])')
_RULE_TAGS: Final = {"fen": "FEN", "variant": "Variant", "result": "Result"}


def tag_name(text: str) -> str:
    """The tags that the rules read count in any case, and get their usual one."""
    return _RULE_TAGS.get(text.lower(), text)


def comment_text(text: str) -> str:
    """PGN has no way to escape a closing brace, so a full-width one stands for it."""
    return text.strip().replace("}", "\uff5d")


def has_open_brace(comment: str) -> bool:
    return "{" in comment and comment.count("{") > comment.count("\uff5d")


def _is_between(text: str, offset: int, low: str, high: str) -> bool:
    return offset < len(text) and ord(low[0]) <= ord(text[offset]) <= ord(high[0])


def _span(text: str, offset: int, low: str, high: str) -> int:
    """The end of a run of characters from low to high."""
    first, last = ord(low[0]), ord(high[0])
    while offset < len(text) and first <= ord(text[offset]) <= last:
        offset += 1
    return offset


@final
class Scanner:
    """After `advance`, the token is `value` (and `name`, for a tag). It runs from `start` to `end` in `text`."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._newlines = io.IncrementalNewlineDecoder(None, translate=True)
        self._exhausted = False
        self._line = 1
        self._counted = 0  # the offset whose line is _line
        self._previous_end = 0
        self.text = ""
        self.start = 0
        self.end = 0
        self.name = ""
        self.value = ""

    def refill(self) -> None:
        """Makes sure that more than the longest game lies ahead, or all that is left. Offsets change."""
        if self._exhausted or len(self.text) - self.end >= _WINDOW:
            return
        self.line_at(self.end)
        self.text = self.text[self.end :]
        self.start = self.end = self._counted = 0
        while len(self.text) < 2 * _WINDOW and not self._exhausted:
            chunk = self._source.read(_WINDOW)
            self._exhausted = not chunk
            self.text += self._newlines.decode(chunk, self._exhausted)

    def advance(self) -> int:
        """Reads a token and returns its kind."""
        self._previous_end = self.end
        return self._match_plainly() or self._match()

    def _match_plainly(self) -> int:
        """A shortcut past _TOKEN for most of a file: a move like "12. Nf3 ", or a plain comment. Otherwise 0."""
        text = self.text
        start = _span(text, self.end, " ", " ")
        point = _span(text, start, "0", "9")
        if 0 < point - start < 4 and _is_between(text, point, ".", ".") and text[start:point] != "1":
            start = _span(text, _span(text, point, ".", "."), " ", " ")
        if _is_between(text, start, "{", "{"):
            end = _span(text, start + 1, " ", "z")
            if not _is_between(text, end, "}", "}") or _is_between(text, end - 1, "\\", "\\"):
                return 0
            self.start, self.end, self.value = start, end + 1, text[start + 1 : end].strip()
            return COMMENT
        rank = _span(text, _span(text, start, "A", "Z"), "a", "z")
        if rank == start or not _is_between(text, rank, "1", "8") or not _is_between(text, rank + 1, " ", " "):
            return 0
        self.start, self.end, self.value = start, rank + 1, text[start : rank + 1]
        return WORD

    def _match(self) -> int:
        match = _TOKEN.match(self.text, self.end)
        assert match is not None
        kind = match.lastindex
        assert kind is not None
        self.start, self.end = match.span(kind)
        self.value = self.text[self.start : self.end]
        if kind == COMMENT:
            self.value = self.value.strip()
            self.end += 1
        elif kind == TAG:
            self.name = tag_name(match[_TAG_NAME])
            self.start, self.end = self.text.rfind("[", 0, match.start(_TAG_NAME)), match.end()
            if "\\" in self.value:
                self.value = _ESCAPE.sub(r"\1", self.value)
        elif kind == BROKEN_TAG:
            self.name = ""
        elif kind == _ODD_COMMENT:
            return self._finish_comment()
        elif kind == _LINE_COMMENT:
            self.value = comment_text(self.value)
            return COMMENT
        return kind

    def retreat(self) -> None:
        """Puts the last token back."""
        self.end = self._previous_end

    def gap(self) -> str:
        """The space, and any move number, before the last token."""
        return self.text[self._previous_end : self.start]

    def number(self) -> int:
        """The move number before the last token, or 0."""
        number = 0
        for offset in range(self._previous_end, self.start):
            if _is_between(self.text, offset, "0", "9"):
                number = 10 * number + ord(self.text[offset]) - ord("0")
        return number

    def after_blank_line(self) -> bool:
        return self.start - self._previous_end > 1 and self.gap().count("\n") > 1

    def line_at(self, offset: int) -> int:
        self._line += self.text.count("\n", self._counted, offset) - self.text.count("\n", offset, self._counted)
        self._counted = offset
        return self._line

    def skip_to(self, pattern: re.Pattern[str]) -> None:
        """Goes on to the next match of a short pattern, however far off, or to the end."""
        while not (match := pattern.search(self.text, self.end)) and not self._exhausted:
            self.end = max(self.end, len(self.text) - 1000)
            self.refill()
        self.end = match.start() if match else len(self.text)

    def _finish_comment(self) -> int:
        """A comment that holds a brace or a backslash, or has no end."""
        text, opening = self.text, self.end
        closing = self._next_brace(opening)
        while True:
            brace = text[closing : closing + 1]
            # A comment may quote a game. But if another comment opens before it closes, it never did.
            if brace != "}" and (game := GAME_START.search(text, self.end, closing)):
                self.end = opening + len(text[opening : game.start()].rstrip())
                return UNCLOSED_COMMENT
            self.end = closing + len(brace)
            if not brace or closing - opening > MAX_GAME_LENGTH:
                return UNCLOSED_COMMENT
            if brace == "}" and not self._is_inner_brace(opening, closing):
                self.value = comment_text(text[opening:closing])
                return COMMENT
            closing = self._next_brace(self.end)

    def _is_inner_brace(self, opening: int, closing: int) -> bool:
        """Some programs nest or escape braces. It shows in a later closing brace that would otherwise be a stray."""
        if self.text[closing - 1] != "\\" and self.text.find("{", opening, closing) < 0:
            return False
        later = self._next_brace(closing + 1)
        return self.text[later : later + 1] == "}" and not GAME_START.search(self.text, closing, later)

    def _next_brace(self, offset: int) -> int:
        match = _UP_TO_BRACE.match(self.text, offset)
        assert match is not None
        return match.end()
