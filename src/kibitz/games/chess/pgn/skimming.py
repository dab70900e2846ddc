"""Reads games' tags and passes over their moves.

A plainly written game is stepped over whole. Any other is left to the reader, so both part a file alike.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TextIO

from kibitz.games.chess.pgn.decoding import Source
from kibitz.games.chess.pgn.reader import NOT_TEXT, at_first_game, read_game
from kibitz.games.chess.pgn.scanner import MAX_GAME_LENGTH, TAG_NAME, tag_name
from kibitz.games.chess.pgn.tags import start_of, variant_name

# Outside comments, these moves hold no result, no tag, and no move 1 below a blank line, so nothing that ends a game.
_MOVES = r"[ !#$()+.0-9=?A-Za-z]*+"
_LINE_BREAK = r"\n(?![ .\d]*+\n) | \n\s*+(?=[({] | (?!1\.)\d++\.++[ ]?[A-Za-z])"
_PLAIN_GAME = re.compile(
    rf"""\s*+ ( (?: \[ [^\n]*+ \n )++ ) \s*+
    {_MOVES} (?: (?: \{{ [^}}]*+ \}} | {_LINE_BREAK} | -(?![ ]?[01]) ) {_MOVES} )*+
    \s*+ (?: (?<=\s1)-0 | (?<=\s0)-1 | (?<=\s1)/2-1/2 | (?<=\s)\* ) (?= \s++ \[ [A-Za-z]++ [ ] " | \s*+ \Z )""",
    re.VERBOSE | re.ASCII,
)
_RESULT_BY_ENDING = {"0": "1-0", "1": "0-1", "2": "1/2-1/2", "*": "*"}
_EMPTIED_TAGS = re.compile(rf'(?:\[{TAG_NAME} "\] *\n)+')


def skim_games(stream: TextIO) -> Iterator[dict[str, str]]:
    scanner = at_first_game(Source(stream))
    if scanner is None:
        raise ValueError(NOT_TEXT)
    while True:
        scanner.refill()
        game = _PLAIN_GAME.match(scanner.text, scanner.end)
        if game and (tags := _plain_tags(game)):
            scanner.end = game.end()
            yield tags
        elif record := read_game(scanner):
            yield record.tags
        else:
            return


def _plain_tags(game: re.Match[str]) -> dict[str, str] | None:
    """None if the reader might make something else of them."""
    whole, block = game[0], game[1]
    if (
        len(whole) > MAX_GAME_LENGTH
        or "”" in block
        or ("{" in whole and _has_odd_comment(game.string[game.end(1) : game.end()]))
    ):
        return None
    parts = block.split('"')
    names = _names('"'.join(parts[::2]))
    if len(names) != block.count("\n") or "\\" in block:
        return None
    tags = dict(zip(names, parts[1::2], strict=False))
    if tags.get("Result") != _RESULT_BY_ENDING[whole[-1]]:
        return None
    if "Variant" in tags:
        tags["Variant"] = variant_name(tags["Variant"])
    if "FEN" in tags:
        try:
            start_of(tags)
        except ValueError:
            return None
    return tags


def _has_odd_comment(moves: str) -> bool:
    return ("\\" in moves and "\\}" in moves) or moves.count("{") != moves.count("}")


@lru_cache(maxsize=256)
def _names(emptied: str) -> tuple[str, ...]:
    """Of tags whose values are cut out, which most games of a file share. Empty if one is odd or repeated."""
    if not _EMPTIED_TAGS.fullmatch(emptied):
        return ()
    names = tuple(re.findall(TAG_NAME, emptied))
    return names if len(set(names)) == len(names) and all(name == tag_name(name) for name in names) else ()
