"""A chapter: one game's tree of moves, with what is written and drawn on it."""

from collections import defaultdict
from copy import copy
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictInt

from kibitz.club.refusals import Malformed
from kibitz.club.study import lines
from kibitz.games import Game
from kibitz.tables.terms import Options

MAX_NODES = 4_000
MAX_CHAPTER_BYTES = 1024 * 1024  # as JSON
MAX_DEPTH = 64  # of variations, as in PGN
MAX_NAME = 100
MAX_COMMENT = 20_000
MAX_TAGS = 100


def _one_line(text: str) -> str:
    return "".join(character for character in " ".join(text.split()) if character >= " ")


Colour = Literal["green", "red", "blue", "yellow"]
Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_one_line)]
_Cell = Annotated[str, Field(pattern=r"^[a-z]{0,2}[0-9]{1,2}$")]
_Command = Annotated[str, Field(pattern=r"^\[%\w+[^\[\]]*\]$")]
_TagName = Annotated[str, Field(min_length=1, max_length=255)]
_NodeId = Annotated[StrictInt, Field(ge=0, lt=2**53)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", str_max_length=MAX_COMMENT, frozen=True)


class Mark(_Part):
    """An arrow, or with no `to` a circle. Cells go by name."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    start: Annotated[_Cell, Field(alias="from")]
    to: _Cell | None
    colour: Colour


class Node(_Part):
    """The root has id 0 and no move. The server works out `notation` and `seat` afresh. `signs` are NAGs.

    `commands` are what programs keep in a PGN comment, such as a clock. A `preface` is written before the move.
    """

    id: _NodeId
    parent: _NodeId | None
    move: str | None
    notation: str | None
    seat: StrictInt | None
    comment: str
    signs: Annotated[list[Annotated[StrictInt, Field(ge=0, le=999)]], Field(max_length=32)]
    marks: Annotated[list[Mark], Field(max_length=256)]
    commands: list[_Command] = Field(default_factory=list, max_length=32)
    preface: str | None = None


Children = dict[int | None, list[Node]]


class Chapter(_Part):
    """Among the `nodes` parents come first, and the main line before its siblings."""

    name: Name
    game: str
    options: Options
    tags: Annotated[dict[_TagName, str], Field(max_length=MAX_TAGS)]
    nodes: list[Node]

    def children(self) -> Children:
        """By their parent's id."""
        found = defaultdict(list)
        for node in self.nodes:
            found[node.parent].append(node)
        return found

    def main_line(self) -> list[str]:
        children, moves, at = self.children(), [], 0
        while children[at]:
            moves.append(children[at][0].move or "")
            at = children[at][0].id
        return moves

    def without_text(self) -> "Chapter":
        """Only its moves, signs and marks."""
        nodes = [node.model_copy(update={"comment": "", "commands": [], "preface": None}) for node in self.nodes]
        return self.model_copy(update={"name": "", "tags": {}, "nodes": nodes})


def bare_node(number: int, parent: int | None, move: str | None = None) -> Node:
    return Node(id=number, parent=parent, move=move, notation=None, seat=None, comment="", signs=[], marks=[])


def from_moves(name: str, game: str, options: Options, tags: dict[str, str], moves: list[str]) -> Chapter:
    nodes = [bare_node(0, None), *(bare_node(ply + 1, ply, move) for ply, move in enumerate(moves))]
    return checked(Chapter(name=name[:MAX_NAME], game=game, options=options, tags=tags, nodes=nodes))


def checked(chapter: Chapter) -> Chapter:
    """With every move played and spelt the one way, and the options settled. It raises only refusals."""
    _require_tree(chapter.nodes)
    options, children = lines.settled(chapter.game, chapter.options), chapter.children()
    facts: dict[int, dict[str, object]] = {0: {"notation": None, "seat": None}}
    _follow(lines.replay(chapter.game, options), chapter.nodes[0], 0, children, facts)
    nodes = [node.model_copy(update=facts[node.id]) for node in chapter.nodes]
    return chapter.model_copy(update={"options": options, "nodes": nodes})


def require_few(nodes: int) -> None:
    if nodes > MAX_NODES + 1:
        raise Malformed("a chapter holds at most {most:,} moves", key="chapter_too_long", most=MAX_NODES)


def _follow(game: Game, first: Node, depth: int, children: Children, facts: dict[int, dict[str, object]]) -> None:
    """Plays a line and its variations, and notes each move's facts by its id."""
    if depth > MAX_DEPTH:
        raise Malformed("variations go at most {most} deep", key="variations_too_deep", most=MAX_DEPTH)
    line = [first]
    while line:
        if (node := line[0]).move is not None:
            facts[node.id] = {"seat": game.turn, "move": lines.advance(game, node.move), "notation": game.last_move}
            lines.require_short(game.ply)
        line = children[node.id]
        for other in line[1:]:
            _follow(copy(game), other, depth + 1, children, facts)


def _require_tree(nodes: list[Node]) -> None:
    require_few(len(nodes))
    is_tree, seen = bool(nodes) and (nodes[0].id, nodes[0].parent, nodes[0].move) == (0, None, None), {0}
    for node in nodes[1:]:
        is_tree = is_tree and node.parent in seen and node.id not in seen and node.move is not None
        seen.add(node.id)
    if not is_tree:
        raise Malformed(
            "nodes start with a root of id 0, and each of the rest has its own id, a move and an earlier parent",
            key="not_a_tree",
        )
