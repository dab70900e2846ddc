"""Chapters from PGN or a FEN, and back."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from pydantic import ValidationError

from kibitz.club.archive.export import PGN_GAMES, only_chess_has_pgn
from kibitz.club.archive.records import terms_from
from kibitz.club.refusals import Malformed
from kibitz.club.study import chapters, lines
from kibitz.club.study.chapters import MAX_CHAPTER_BYTES, MAX_NAME, Chapter, Children, Colour, Mark, Node
from kibitz.games.chess import Position, pgn
from kibitz.games.chess.pgn.scanner import tag_name
from kibitz.games.chess.pgn.tags import start_of
from kibitz.games.chess.pgn.unpacking import expands_past
from kibitz.tables.refusals import Refusal

MAX_CHAPTERS = 64
MAX_PGN_BYTES = 512 * 1024
MAX_MOVES_READ = 20_000

_NAME_TAG = "ChapterName"  # as Lichess writes it
_START_TAGS = ("Variant", "SetUp", "FEN")
_COMMAND = re.compile(r"\[%(\w++)\s*+([^\[\]]*+)\]")
_MARK = re.compile(r"([GRBY])([a-h][1-8])([a-h][1-8])?")
_FEN = re.compile(r"(\w+/){3,}\w+(\s+\S+){0,5}")
_NOT_IN_TAG_NAME = re.compile(r"^[^A-Za-z0-9]|[^A-Za-z0-9_+#=:-]")
_COLOURS: dict[str, Colour] = {"G": "green", "R": "red", "B": "blue", "Y": "yellow"}

_Notes = list[str | int | pgn.Variation]


@dataclass(frozen=True, slots=True)
class ReadChapters:
    chapters: list[Chapter]
    warnings: list[str]


def read(source: str | bytes, encoding: str | None = None) -> ReadChapters:
    """Pasted text, or a file's bytes. One game with a fault refuses them all, so that none goes missing unnoticed."""
    found, moves = ReadChapters([], []), 0
    for number, record in enumerate(_records(source, encoding), 1):
        if number > MAX_CHAPTERS:
            raise too_many_chapters()
        try:
            chapter = _chapter_of(record)
        except (Refusal, ValueError) as fault:
            cause = _too_much(fault) if isinstance(fault, ValidationError) else str(fault)
            raise Malformed("game {number}: {cause}", key="unreadable_game", number=number, cause=cause) from None
        if (moves := moves + len(chapter.nodes) - 1) > MAX_MOVES_READ:
            raise Malformed("import at most {most:,} moves at once", key="too_many_moves_read", most=MAX_MOVES_READ)
        found.chapters.append(chapter)
        found.warnings.extend(f"game {number}: {warning}" for warning in record.warnings)
    if not found.chapters:
        raise Malformed("there is no PGN or FEN in that", key="nothing_to_read")
    return found


def write(chapter: Chapter) -> str:
    """Of a chapter that has been checked."""
    if chapter.game not in PGN_GAMES:
        raise only_chess_has_pgn()
    blank = pgn.Record.from_game(lines.replay(chapter.game, chapter.options))
    children, root = chapter.children(), chapter.nodes[0]
    main = _line_from(children[0][0], blank.start(), children) if children[0] else pgn.Variation()
    main.notes[0] = [*_notes_of(root), *main.notes.get(0, [])]
    return pgn.dumps(pgn.Record(_tags(chapter, blank), main))


def too_many_chapters() -> Malformed:
    return Malformed("a study holds at most {most} chapters", key="too_many_chapters", most=MAX_CHAPTERS)


def _records(source: str | bytes, encoding: str | None) -> Iterator[pgn.Record]:
    text = source if isinstance(source, str) else source.decode(errors="replace")
    if _FEN.fullmatch(fen := text.strip().strip("\ufeff\"'")):
        source = f'[SetUp "1"]\n[FEN "{" ".join(fen.split())}"]\n\n*'
    if isinstance(source, bytes) and expands_past(io.BytesIO(source), MAX_CHAPTER_BYTES):
        raise Malformed(
            "the file unpacks to more than {size} MiB: split it into smaller files",
            key="unpacks_too_large",
            size=MAX_CHAPTER_BYTES // 2**20,
        )
    try:
        yield from pgn.read(io.StringIO(source)) if isinstance(source, str) else pgn.read(io.BytesIO(source), encoding)
    except UnicodeError:
        raise Malformed("the file is not in that encoding", key="not_that_encoding") from None


def _too_much(fault: ValidationError) -> str:
    first = fault.errors()[0]
    return f"{first['loc'][0]}: {first['msg'].lower()}"


def _chapter_of(record: pgn.Record) -> Chapter:
    if record.error:
        raise ValueError(record.error)
    nodes = [_node(0, None, None, record.main.notes.get(0, []))]
    _add(record.main, record.start(), 0, nodes, record.warnings)
    tags, terms = dict(record.tags), terms_from(record.start())
    name = tags.pop(_NAME_TAG, "")[:MAX_NAME] or _usual_name(tags)
    return chapters.checked(Chapter(name=name, game=terms.game, options=terms.options, tags=tags, nodes=nodes))


def _add(line: pgn.Variation, position: Position, parent: int, nodes: list[Node], warnings: list[str]) -> None:
    """Appends a line and its variations to the nodes, whose ids are their places."""
    preface = _joined(line.notes.get(0, [])) if len(nodes) > 1 else ""
    for ply, move in enumerate(line.moves, 1):
        notes, played = line.notes.get(ply, []), len(nodes)
        others = [note for note in notes if isinstance(note, pgn.Variation)]
        if move is pgn.NULL_MOVE:
            words = _joined([nodes[parent].comment, preface, _as_words(line, ply, position)])
            nodes[parent] = Node.model_validate(dict(nodes[parent]) | {"comment": words})
            warnings.append("a null move cannot be played, so its line is kept as a comment")
        else:
            asides = [note for other in others if not other.moves for note in other.notes.get(0, [])]
            nodes.append(_node(played, parent, move.uci, [*notes, *asides], preface or None))
            chapters.require_few(len(nodes))
        for other in others:
            _add(other, position, parent, nodes, warnings)
        if move is pgn.NULL_MOVE:
            return
        parent, preface, position = played, "", position.play_unchecked(move)


def _as_words(line: pgn.Variation, ply: int, position: Position) -> str:
    """The line from that ply on, less the variations of its first move."""
    notes = {after - ply + 1: each for after, each in line.notes.items() if after > ply}
    notes[1] = [note for note in line.notes.get(ply, []) if not isinstance(note, pgn.Variation)]
    tags = {"FEN": position.fen(), "Variant": "Chess960" if position.chess960 else "Standard"}
    text = pgn.dumps(pgn.Record(tags, pgn.Variation(line.moves[ply - 1 :], notes))).partition("\n\n")[2]
    return f"({' '.join(word for word in text.split()[:-1] if word not in ('{', '}'))})"


def _joined(notes: _Notes) -> str:
    return " ".join(note.strip() for note in notes if isinstance(note, str) and note.strip())


def _node(number: int, parent: int | None, move: str | None, notes: _Notes, preface: str | None = None) -> Node:
    text, marks, commands = _joined(notes), [], []
    for command in _COMMAND.finditer(text):
        drawn = [_MARK.fullmatch(part.strip()) for part in command[2].split(",")]
        if command[1] in ("cal", "csl") and all(drawn):
            marks += [Mark(start=mark[2], to=mark[3], colour=_COLOURS[mark[1]]) for mark in drawn if mark]
        else:
            commands.append(command[0])
    return Node(
        id=number,
        parent=parent,
        move=move,
        notation=None,
        seat=None,
        comment=re.sub(_COMMAND.pattern + " *", "", text).strip(),
        signs=[note for note in notes if isinstance(note, int)],
        marks=marks,
        commands=commands,
        preface=preface,
    )


def _notes_of(node: Node) -> _Notes:
    circles = [mark.colour[0].upper() + mark.start for mark in node.marks if not mark.to]
    arrows = [mark.colour[0].upper() + mark.start + mark.to for mark in node.marks if mark.to]
    drawn = [f"[%{name} {','.join(marks)}]" for name, marks in (("csl", circles), ("cal", arrows)) if marks]
    text = " ".join([node.comment, *drawn, *node.commands]).strip()
    return [*node.signs, *filter(None, [text])]


def _line_from(node: Node, position: Position, children: Children) -> pgn.Variation:
    line = pgn.Variation(notes={0: [node.preface]} if node.preface else {})
    while True:
        line.moves.append(position.parse(node.move or ""))
        eldest, *others = children[node.parent]
        variations = [_line_from(other, position, children) for other in others] if node is eldest else []
        following = children[node.id][:1]
        prefaces = [each.preface for each in following if each.preface]  # of a variation that has been promoted
        notes: _Notes = [*_notes_of(node), *variations, *prefaces]
        if notes:
            line.notes[len(line.moves)] = notes
        if not following:
            return line
        node, position = following[0], position.play(line.moves[-1])


def _usual_name(tags: dict[str, str]) -> str:
    white, black, event = (tags.get(name, "").strip("? ") for name in ("White", "Black", "Event"))
    return " ".join((" \N{EN DASH} ".join(filter(None, [white, black])) or event).split())[:MAX_NAME].strip()


def _tags(chapter: Chapter, blank: pgn.Record) -> dict[str, str]:
    """The options say where play starts, whatever the chapter's own tags do."""
    tags = {tag_name(_NOT_IN_TAG_NAME.sub("X", name)): value for name, value in chapter.tags.items()}
    tags = tags or dict(blank.tags)
    if chapter.name and chapter.name != _usual_name(tags):
        tags[_NAME_TAG] = chapter.name
    with suppress(ValueError):
        if terms_from(start_of(tags)) == terms_from(blank.start()):
            return tags
    own = {name: value for name, value in tags.items() if name not in _START_TAGS}
    return own | {name: value for name, value in blank.tags.items() if name in _START_TAGS}
