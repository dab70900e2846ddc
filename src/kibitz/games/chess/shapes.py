"""Kibitz's own chess pieces, each drawn in a square of 100."""

from typing import NamedTuple


class Shape(NamedTuple):
    name: str
    parts: tuple[str, ...]  # outlined and filled, from the back to the front
    details: str = ""  # lines that contrast with the fill


def _ball(x: int, y: int, radius: float) -> str:
    return f"M{x} {y - radius}a{radius} {radius} 0 0 0 0 {2 * radius}a{radius} {radius} 0 0 0 0 {-2 * radius}z"


def _collar(y: int, width: int) -> str:
    return f"M{50 - width // 2} {y}h{width}a3.5 3.5 0 0 1 0 7h{-width}a3.5 3.5 0 0 1 0-7z"


_BASE = "M23 88h54v-4q0-8-8-8H31q-8 0-8 8z"
_FOOT = "M32 76h36"

SHAPES = {
    "p": Shape(
        "pawn",
        ("M42 50q0 18-11 26q-5 3-5 9v3h48v-3q0-6-5-9q-11-8-11-26z", _ball(50, 33, 12.5), _collar(44, 24)),
    ),
    "r": Shape(
        "rook",
        ("M35 38l-3 38h36l-3-38z", "M27 16h10v8h8v-8h10v8h8v-8h10v16l-8 7H35l-8-7z", _BASE),
        f"M37 39h26{_FOOT}",
    ),
    "n": Shape(
        "knight",
        (
            "M32 76c0-12 13-17 16-29c-4 4-9 5-13 7c-3 2-4 6-8 7c-5 1-12-4-11-9c1-4 6-9 9-15c2-6 6-11 11-14"
            "l1-11l9 8l5-7l3 9c17 4 23 26 18 54z",
            _BASE,
        ),
        f"M35 35l2-2M22 52l1-1M56 30q12 11 10 38{_FOOT}",
    ),
    "b": Shape(
        "bishop",
        (
            "M41 64q-1 8-8 12h34q-7-4-8-12z",
            "M50 19C39 28 32 37 32 46q0 9 8 14h20q8-5 8-14c0-9-7-18-18-27z",
            _ball(50, 15, 5),
            _collar(59, 26),
            _BASE,
        ),
        f"M56 34l-8 13{_FOOT}",
    ),
    "q": Shape(
        "queen",
        (
            "M32 76l-3-13L15 31l19 20l-2-30l13 27l5-32l5 32l13-27l-2 30l19-20l-14 32l-3 13z",
            "".join(_ball(x, y, 4.5) for x, y in ((15, 29), (32, 19), (50, 14), (68, 19), (85, 29))),
            _BASE,
        ),
        f"M34 66q16-5 32 0{_FOOT}",
    ),
    "k": Shape(
        "king",
        (
            "M47 7h6v6h6v6h-6v13h-6V19h-6v-6h6z",
            "M50 28c-7 0-11 6-10 12l10 20l10-20c1-6-3-12-10-12z",
            "M32 76l-2-11C20 58 14 51 16 43c3-11 24-13 34 8c10-21 31-19 34-8c2 8-4 15-14 22l-2 11z",
            _BASE,
        ),
        f"M50 52v11M34 66q16-5 32 0{_FOOT}",
    ),
}
