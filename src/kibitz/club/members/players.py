"""Stores guests and accounts."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, and_, literal, or_, select, true

from kibitz.club.members import names
from kibitz.storage import plain
from kibitz.storage.paging import page_of
from kibitz.storage.schema.live import seats
from kibitz.storage.schema.members import players
from kibitz.tables.refusals import NotFound
from kibitz.tables.terms import Player

Status = Literal["active", "closed", "cancelled", "banned"]

# An erased player's row stays for the games that refer to it. It is no member's: nothing here finds or changes it.
ERASED = "erased"

_INACTIVE = ("closed", "cancelled", "banned", ERASED)
_MOST_NAMESAKES = 5

# Fillers, variation selectors and blank Braille: they draw nothing, though they are not format characters.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


@dataclass(frozen=True, slots=True)
class Member:
    """All that is kept about a player. A guest has no password."""

    player: Player
    created_unix_ms: int
    status: Status = "active"
    organiser: bool = False
    password_hash: str | None = field(default=None, repr=False)
    teacher: bool = False

    @property
    def is_staff(self) -> bool:
        return self.organiser or self.teacher


def name_key(name: str) -> str:
    """Equal for names that differ only in case, in the form of their letters, or by what cannot be seen."""
    visible = "".join(letter for letter in _UNSEEN.sub("", name) if unicodedata.category(letter) not in ("Cf", "Cs"))
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.replace("\u2019", "'").split())


def add(connection: Connection, member: Member) -> None:
    connection.execute(players.insert(), _row(member))


def update(connection: Connection, member: Member) -> None:
    row = _row(member)
    connection.execute(players.update().filter_by(id=row.pop("id")).where(players.c.status != ERASED), row)


def erase(connection: Connection, player_id: str) -> None:
    blank: dict[str, object] = {column.name: None for column in players.c if column.nullable}
    blank |= {"name": names.ERASED, "status": ERASED, "organiser": False, "teacher": False, "created_unix_ms": 0}
    connection.execute(players.update().filter_by(id=player_id), blank)


def is_erased(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(players.c.id).filter_by(id=player_id, status=ERASED)) is not None


def require_unerased(connection: Connection, player_id: str) -> None:
    """For a write that may have been under way when its player was erased."""
    if is_erased(connection, player_id):
        raise NotFound("there is no such player", key="no_such_player")


def as_now_named(connection: Connection, known: Iterable[Player]) -> dict[Player, Player]:
    """Each under the name that they have now. Whatever stores a name asks this in the same write."""
    known = set(known)
    ids = [each.id for each in known]
    current: dict[str, str] = dict(plain.among(connection, "SELECT id, name FROM players WHERE id IN ({})", ids))
    return {each: Player(each.id, current.get(each.id, each.name), each.kind) for each in known}


def by_id(connection: Connection, player_id: str) -> Member | None:
    return _first(connection, players.c.id == player_id)


def by_name(connection: Connection, name: str) -> Member | None:
    """The account of that name. Guests' names are not unique, so they are never found."""
    return _first(connection, players.c.name_key == name_key(name))


def meant_by(connection: Connection, typed: str) -> list[Member]:
    """The account of just that name, or else those that differ from it only in accents, punctuation or word order."""
    if exact := by_name(connection, typed):
        return [exact]
    query = select(players).filter_by(name_words=" ".join(_words(typed))).order_by(players.c.created_unix_ms)
    return [_member(row) for row in connection.execute(query.limit(_MOST_NAMESAKES))]


def by_id_or_name(connection: Connection, text: str) -> Member | None:
    """The name may be as people type it, if it can mean only one account."""
    if member := by_id(connection, text):
        return member
    meant = meant_by(connection, text)
    return meant[0] if len(meant) == 1 else None


def organisers(connection: Connection) -> list[str]:
    """The ids of those who are active."""
    return list(connection.scalars(select(players.c.id).where(players.c.organiser, players.c.status == "active")))


def active(connection: Connection, search: str, page: int) -> tuple[list[Player], bool]:
    members, more = search_among(connection, search, page, players.c.status == "active")
    return [member.player for member in members], more


def seats_of_the_inactive(connection: Connection) -> list[tuple[str, str]]:
    """Each table and player where someone who has lost their account is still playing."""
    inactive = select(players.c.id).where(players.c.status.in_(_INACTIVE))
    query = select(seats.c.table_id, seats.c.player_id).where(seats.c.player_id.in_(inactive))
    return [(table_id, player_id) for table_id, player_id in connection.execute(query.filter_by(standing="playing"))]


def search_among(
    connection: Connection, search: str, page: int, *only: ColumnElement[bool]
) -> tuple[list[Member], bool]:
    """The accounts whose names hold the search, or have a word that starts with each of its words."""
    words, spaced = _words(search), literal(" ").concat(players.c.name_words)
    start = " " if len(words) > 1 else ""  # one word alone may be any part of a name
    matching = or_(
        and_(true(), *(spaced.contains(start + word, autoescape=True) for word in words)),
        players.c.name_key.contains(name_key(search), autoescape=True),
    )
    query = select(players).where(players.c.name_key.is_not(None), matching, *only)
    rows, more = page_of(connection, query.order_by(players.c.name_key), page)
    return [_member(row) for row in rows], more


def _words(name: str) -> list[str]:
    return names.words(name_key(name))


def _first(connection: Connection, condition: ColumnElement[bool]) -> Member | None:
    row = connection.execute(select(players).where(condition, players.c.status != ERASED)).first()
    return _member(row) if row else None


def _member(row: Row[*tuple[Any, ...]]) -> Member:
    return Member(
        Player(row.id, row.name, row.kind),
        row.created_unix_ms,
        row.status,
        row.organiser,
        row.password_hash,
        row.teacher,
    )


def _row(member: Member) -> dict[str, object]:
    player = member.player
    return {
        "id": player.id,
        "name": player.name,
        "kind": player.kind,
        "name_key": name_key(player.name) if player.has_account else None,
        "name_words": " ".join(_words(player.name)) if player.has_account else None,
        "password_hash": member.password_hash,
        "status": member.status,
        "organiser": member.organiser,
        "teacher": member.teacher,
        "created_unix_ms": member.created_unix_ms,
    }
