"""The text that players may give: names, labels and chat. Each function tidies it or raises a ValueError."""

import unicodedata

MAX_NAME_LENGTH = 30
MAX_LINE_LENGTH = 140
JOINERS = "\u200c\u200d"  # invisible, but Persian and emoji need them
_BLANKS = " \u115f\u1160\u2800\u3164\uffa0"
_RESERVED = ("ai", "open")  # these are routes among the Lichess API's challenges to a name


def guest_name(text: str) -> str:
    return _plain(text, "a name", MAX_NAME_LENGTH)


def account_name(text: str) -> str:
    """Stricter than a guest's, since it goes into addresses and lists."""
    name = guest_name(text).replace("\u2019", "'")
    is_spelt = all(unicodedata.category(letter)[0] in "LMN" or letter in " _-.'" + JOINERS for letter in name)
    if not is_spelt or not name[0].isalnum() or any(blank in name for blank in _BLANKS.strip(" ")):
        raise ValueError("an account's name starts with a letter or digit, and may also hold spaces and _ - . '")
    if name.casefold() in _RESERVED:
        raise ValueError(f"the name {name} is reserved")
    return name


def label(text: str) -> str:
    return _plain(text, "a label", 2 * MAX_NAME_LENGTH)


def chat_line(text: str) -> str:
    return _plain(text, "a line of chat", MAX_LINE_LENGTH)


def _plain(text: str, what: str, longest: int) -> str:
    tidy = " ".join(unicodedata.normalize("NFC", text).split())
    if not 1 <= len(tidy) <= longest or not tidy.strip(JOINERS + _BLANKS):
        raise ValueError(f"{what} has 1 to {longest} characters")
    if any(unicodedata.category(letter) in ("Cc", "Cf", "Cs") and letter not in JOINERS for letter in text):
        raise ValueError(f"{what} cannot hold control characters")
    return tidy
