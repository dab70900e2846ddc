"""The text that players give: names, labels and chat. Each check tidies it or raises a ValueError."""

import re
import unicodedata

from kibitz.games.errors import InvalidValueError

ERASED = "Erased player"
MAX_NAME_LENGTH = 30
MAX_LABEL_LENGTH = 60
MAX_LINE_LENGTH = 140
JOINERS = "\u200c\u200d"  # invisible, but Persian and emoji need them
_BLANKS = " \u115f\u1160\u2800\u3164\uffa0"
_RESERVED = ("ai", "open")  # these are routes among the Lichess API's challenges to a name
# Those of Latin, Greek and Cyrillic, and Hebrew and Arabic vowels. In other scripts a mark is part of the spelling.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u0652]")
# Letters that Unicode does not take apart, and apostrophes.
_PLAIN = str.maketrans(
    dict(zip("łøđðħŧ\u0131ŋə\u2018\u2019\u02bb\u02bc", "loddhtine''''", strict=True))
    | {"æ": "ae", "œ": "oe", "þ": "th"}
)


def folded(text: str) -> str:
    """As typed on a plain keyboard: lower case, no accents, single spaces. It is stored: a change needs a migration."""
    if text.isascii():  # the same, in a tenth of the time
        return " ".join(text.lower().split())
    visible = "".join(letter for letter in text if unicodedata.category(letter) not in ("Cf", "Cs"))
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", visible).casefold()))
    return " ".join(unicodedata.normalize("NFC", bare).translate(_PLAIN).split())


def words(text: str) -> list[str]:
    """The folded words of a name, sorted, so that their order and punctuation do not matter."""
    return sorted(re.findall(r"[^\s,.-]+", folded(text).replace("'", "")))


def guest_name(text: str) -> str:
    if not (name := _tidy(text, MAX_NAME_LENGTH)):
        raise InvalidValueError("a name has 1 to {most} characters", key="name_length", most=MAX_NAME_LENGTH)
    if _has_controls(text):
        raise InvalidValueError("a name cannot hold control characters", key="name_control_characters")
    if name.casefold() == ERASED.casefold():
        raise InvalidValueError("the name {name} is reserved", key="name_reserved", name=name)
    return name


def account_name(text: str) -> str:
    """Stricter than a guest's, since it goes into addresses and lists."""
    name = guest_name(text).replace("\u2019", "'")
    is_spelt = all(unicodedata.category(letter)[0] in "LMN" or letter in " _-.'" + JOINERS for letter in name)
    if not is_spelt or not name[0].isalnum() or any(blank in name for blank in _BLANKS.strip(" ")):
        raise InvalidValueError(
            "an account's name starts with a letter or digit, and may also hold spaces and _ - . '",
            key="account_name_spelling",
        )
    if name.casefold() in _RESERVED:
        raise InvalidValueError("the name {name} is reserved", key="name_reserved", name=name)
    return name


def label(text: str) -> str:
    if not (tidy := _tidy(text, MAX_LABEL_LENGTH)):
        raise InvalidValueError("a label has 1 to {most} characters", key="label_length", most=MAX_LABEL_LENGTH)
    if _has_controls(text):
        raise InvalidValueError("a label cannot hold control characters", key="label_control_characters")
    return tidy


def chat_line(text: str) -> str:
    if not (line := _tidy(text, MAX_LINE_LENGTH)):
        raise InvalidValueError("a line of chat has 1 to {most} characters", key="chat_length", most=MAX_LINE_LENGTH)
    if _has_controls(text):
        raise InvalidValueError("a line of chat cannot hold control characters", key="chat_control_characters")
    return line


def _tidy(text: str, longest: int) -> str | None:
    """None if it is too long, or shows nothing."""
    tidy = " ".join(unicodedata.normalize("NFC", text).split())
    return tidy if len(tidy) <= longest and tidy.strip(JOINERS + _BLANKS) else None


def _has_controls(text: str) -> bool:
    return any(unicodedata.category(letter) in ("Cc", "Cf", "Cs") and letter not in JOINERS for letter in text)
