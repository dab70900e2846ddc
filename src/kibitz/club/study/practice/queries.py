"""Finds the puzzles that someone may be given."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from sqlalchemy import ColumnElement, Connection, func, select

from kibitz.club.archive.visibility import Reader
from kibitz.club.members import memberships
from kibitz.club.members.access import Caller
from kibitz.club.study.practice import stored
from kibitz.club.study.practice.stored import AnyRow
from kibitz.storage.schema.archive import archive
from kibitz.storage.schema.practice import homework, mistakes, puzzle_attempts, puzzle_ratings, puzzles
from kibitz.tables.glicko import Rating
from kibitz.tables.refusals import NotFound

# Many solvers are beginners, so they start among the easier puzzles, and one slip does not cost hundreds of points.
_FIRST_RATING = Rating(1000, 200)


@dataclass(frozen=True, slots=True)
class PuzzleShelf:
    """One game's puzzles. `themes` are those of the `untried` ones, the commonest first."""

    game: str
    puzzles: int
    untried: int
    themes: list[str]
    rating: int
    provisional: bool


def shelves(connection: Connection, caller: Caller, unix_ms: int) -> list[PuzzleShelf]:
    """The fullest first."""
    player_id, count = caller.as_player().id, func.count(puzzles.c.fingerprint.distinct())
    sizes = select(puzzles.c.game, count).where(_in_club(caller)).group_by(puzzles.c.game)
    untried = select(puzzles.c.game, puzzles.c.themes, count).where(_in_club(caller), ~_is_tried(player_id))
    left, themes = Counter[str](), defaultdict[str, Counter[str]](Counter)
    for game, named, size in connection.execute(untried.group_by(puzzles.c.game, puzzles.c.themes)):
        left[game] += size
        themes[game].update(dict.fromkeys(named.split(), size))
    found = []
    for game, size in connection.execute(sizes.order_by(count.desc(), puzzles.c.game)).all():
        own, common = rating_of(connection, player_id, game, unix_ms), [name for name, _ in themes[game].most_common()]
        found.append(PuzzleShelf(game, size, left[game], common, round(own.rating), own.is_provisional))
    return found


def nearest_ids(
    connection: Connection, caller: Caller, game: str, theme: str | None, unix_ms: int, most: int
) -> list[str]:
    """Of the club's untried puzzles, by how near they are to the caller's rating."""
    player_id = caller.as_player().id
    query = select(puzzles.c.id).where(_in_club(caller), puzzles.c.game == game, ~_is_tried(player_id))
    if theme:
        query = query.where(puzzles.c.themes.contains(f" {theme} ", autoescape=True))
    distance = func.abs(puzzles.c.rating - rating_of(connection, player_id, game, unix_ms).rating)
    return list(connection.scalars(query.order_by(distance, puzzles.c.id).limit(most)))


def visible(connection: Connection, caller: Caller, puzzle_id: str) -> AnyRow:
    """With `fault` and `played`, if it is a mistake. An outsider cannot tell a puzzle from none."""
    groups = memberships.visible_to(connection, caller.credential)
    is_set = puzzles.c.homework_id.in_(select(homework.c.id).where(homework.c.group_id.in_(groups)))
    query = select(puzzles, mistakes.c.fault, mistakes.c.played).outerjoin(mistakes).where(puzzles.c.id == puzzle_id)
    is_theirs = _in_club(caller) | is_set | (mistakes.c.player_id == caller.as_player().id)
    if (row := connection.execute(query.where(is_theirs)).first()) is None:
        raise NotFound("there is no such puzzle", key="no_such_puzzle")
    return row


def rating_of(connection: Connection, player_id: str, game: str, unix_ms: int) -> Rating:
    row = connection.execute(select(puzzle_ratings).filter_by(player_id=player_id, game=game)).first()
    return replace(stored.rating_in(row), unix_ms=row.unix_ms).as_of(unix_ms) if row else _FIRST_RATING


def has_tried(connection: Connection, player_id: str, puzzle_id: str) -> bool:
    return bool(connection.scalar(select(puzzles.c.id).where(puzzles.c.id == puzzle_id, _is_tried(player_id))))


def _in_club(caller: Caller) -> ColumnElement[bool]:
    source = select(archive.c.table_id).where(archive.c.table_id == puzzles.c.table_id, Reader.of(caller).may_read())
    return (puzzles.c.kind == "club") & source.exists()


def _is_tried(player_id: str) -> ColumnElement[bool]:
    """In any guise: whoever has met it as homework or as a mistake of their own knows the answer."""
    twins = puzzles.alias()
    tried = select(twins.c.fingerprint).join_from(twins, puzzle_attempts).filter_by(player_id=player_id)
    return puzzles.c.fingerprint.in_(tried)
