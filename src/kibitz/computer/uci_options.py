"""The options that a UCI engine declares, and the values that each can take."""

import os
import re
from dataclasses import dataclass
from reprlib import repr as brief

Value = str | int | bool | os.PathLike[str] | None

WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")
_DECLARATION = re.compile(r"option name (.+?) type (check|spin|combo|button|string)\b ?(.*)")
_FIELD = re.compile(r"(?:^| )(default|min|max|var)(?= |$)")


@dataclass(frozen=True, slots=True)
class Option:
    """`type` is check, spin, combo, button or string. A spin has `min` and `max`, and a combo's choices are `var`."""

    name: str
    type: str
    default: str | int | bool | None = None
    min: int | None = None
    max: int | None = None
    var: tuple[str, ...] = ()


def read_option(line: str) -> Option | None:
    """None if the line declares no option of a kind that the protocol has."""
    if not (declared := _DECLARATION.fullmatch(line)):
        return None
    name, kind, rest = declared.groups()
    _, *parts = map(str.strip, _FIELD.split(rest))
    pairs = list(zip(parts[::2], parts[1::2], strict=True))
    fields = dict(pairs)
    match kind:
        case "check":
            return Option(name, kind, fields.get("default", "").lower() == "true")
        case "spin":
            default, least, most = (_whole(fields.get(field)) for field in ("default", "min", "max"))
            return Option(name, kind, default, least, most)
        case "combo":
            return Option(name, kind, fields.get("default"), var=tuple(text for field, text in pairs if field == "var"))
        case "string":
            text = rest.removeprefix("default").strip()
            return Option(name, kind, "" if text == "<empty>" else text)
        case _:
            return Option(name, kind)


def declaration(option: Option) -> str:
    """Of a check or a spin."""
    limits = f" min {option.min} max {option.max}" if option.type == "spin" else ""
    return f"option name {option.name} type {option.type} default {checked(option, option.default)}{limits}"


def setting(option: Option, value: Value) -> str:
    """The command that sets it."""
    text = checked(option, value)
    return f"setoption name {option.name}" + ("" if option.type == "button" else f" value {text}")


def checked(option: Option, value: Value) -> str:
    """The value as the protocol spells it, which never has a line break, or a ValueError."""
    text = os.fspath(value) if isinstance(value, os.PathLike) else str(value)
    match option.type:
        case "button":
            wanted = "" if value is None or value is True else "None, being a button"
        case "check":
            text = text.lower()
            wanted = "" if text in ("true", "false") else "True or False"
        case "spin":
            wanted = "" if _is_within(_whole(text), option) else f"a whole number from {option.min} to {option.max}"
        case "combo":
            text = next((choice for choice in option.var if choice.lower() == text.lower()), "")
            wanted = "" if text else f"one of {', '.join(option.var)}"
        case _:
            wanted = "" if value is not None and text.isprintable() else "text with no line break or control character"
    if wanted:
        raise ValueError(f"{option.name} takes {wanted}, not {brief(value)}")
    return text


def _whole(text: str | None) -> int | None:
    return int(text) if text and WHOLE_NUMBER.fullmatch(text) else None


def _is_within(number: int | None, option: Option) -> bool:
    if number is None:
        return False
    return (option.min is None or option.min <= number) and (option.max is None or number <= option.max)
