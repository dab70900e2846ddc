"""A record as PGN that any reader takes."""

import re
from collections.abc import Iterable, Iterator

from kibitz.games.chess.move import NULL_MOVE
from kibitz.games.chess.pgn.movetext import nag_of
from kibitz.games.chess.pgn.null_move import play_or_pass
from kibitz.games.chess.pgn.record import Record, Variation
from kibitz.games.chess.pgn.scanner import GAME_START, TAG_NAME, comment_text, tag_name
from kibitz.games.chess.pgn.tags import UNFINISHED, result_of
from kibitz.games.chess.position import Position
from kibitz.games.game import Game

_WIDTH = 79
_TAG_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": " ", "\r": " ", "\0": " "})


def dumps(record: Record | Game | Position) -> str:
    """One game and a blank line, so games can be joined. A ValueError for a record with an error or an illegal move."""
    if not isinstance(record, Record):
        record = Record.from_game(record)
    if record.error:
        raise ValueError(f"cannot write a game that was not read whole: {record.error}")
    tags = record.tags if "Result" in record.tags else record.tags | {"Result": UNFINISHED}
    header = "".join(_tag(name, value) for name, value in tags.items())
    return f"{header}\n{_wrap([*_words(record.main, record.start()), result_of(tags['Result'])])}\n\n"


def _tag(name: str, value: str) -> str:
    if not re.fullmatch(TAG_NAME, name):
        raise ValueError(f"{name!r} cannot name a tag: use letters, digits and underscores")
    if name != tag_name(name):
        raise ValueError(f"the tag {name} would be read as {tag_name(name)}: name it so")
    if not isinstance(value, str):
        raise TypeError(f"the tag {name} must be text, not {type(value).__name__}")
    return f'[{name} "{value.translate(_TAG_ESCAPES)}"]\n'


def _words(variation: Variation, position: Position) -> Iterator[str]:
    if stray := variation.notes.keys() - range(len(variation.moves) + 1):
        raise ValueError(f"there are notes after {min(stray)} moves of a variation that has {len(variation.moves)}")
    yield from _notes(variation.notes.get(0, []), None)
    for played, move in enumerate(variation.moves):
        san = "--" if move is NULL_MOVE else position.san(move)
        if position.turn == 0:
            yield f"{position.move_number}. {san}"
        else:
            yield f"{position.move_number}... {san}" if played == 0 or played in variation.notes else san
        if played + 1 in variation.notes:
            yield from _notes(variation.notes[played + 1], position)
        position = play_or_pass(position, move)


def _notes(notes: list[str | int | Variation], before_move: Position | None) -> Iterator[str]:
    for note in notes:
        if isinstance(note, str):
            yield _comment(note)
        elif isinstance(note, int):
            if nag_of(f"${note}") is None:
                raise ValueError(f"{note} is not a NAG: use a number from 0 to 999")
            yield f"${note}"
        elif before_move is None:
            raise ValueError("a variation must follow the move that it replaces")
        else:
            yield from ("(", *_words(note, before_move), ")")


def _comment(text: str) -> str:
    """Keeps line breaks, but for those that would make the text look like another game."""
    text = re.sub(r"\r\n?", "\n", comment_text(text)).replace("\0", " ")
    return "{ " + (text.replace("\n", " ") if GAME_START.search(text) else text) + " }"


def _wrap(words: Iterable[str]) -> str:
    """Breaks lines only between words, so a comment is never changed."""
    lines: list[str] = []
    room = 0
    for word in words:
        if (room := room - 1 - len(word)) >= 0:
            lines[-1] += " " + word
        else:
            lines.append(word)
            room = _WIDTH - len(word)
    return "\n".join(lines)
