"""Matches players' names as people type them: without accents, in any order, and in part."""

import re
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, false, select

from kibitz.club.members.names import folded
from kibitz.storage import plain
from kibitz.storage.schema.archive import archive_names
from kibitz.tables.terms import Player

_NAME_MARK = "name:"  # no id looks like it
# Chinese and Japanese put no space in a name, so each of their characters counts as a word.
_WORD = re.compile(r"[\u3400-\u9fff]|[^\x00-/:-@\[-`{-\x7f\u2010-\u2027\u3400-\u9fff]+")
_DOUBLED = re.compile(r"([^\W\d])\1+")
_ADD = "INSERT INTO archive_names (player, words, loose_words) VALUES {} ON CONFLICT DO NOTHING"


@dataclass(frozen=True, slots=True)
class Named:
    """Everyone whose name has all the words of `text`. A loose word need only begin one, and may differ in doubling."""

    text: str
    is_loose: bool = False

    def holds_for(self, player_key: ColumnElement[str]) -> ColumnElement[bool]:
        having = [self._has(word) for word in dict.fromkeys(_words(self.text))]
        return player_key.in_(select(archive_names.c.player).where(*having)) if having else false()

    def _has(self, word: str) -> ColumnElement[bool]:
        if self.is_loose and not word.isdigit():  # Pupil 7 is not short for Pupil 70
            return archive_names.c.loose_words.contains(f" {_loosened(word)}", autoescape=True)
        return archive_names.c.words.contains(f" {word} ", autoescape=True)


def add(connection: Connection, players: set[Player]) -> dict[Player, str]:
    """Returns each one's key. A member's is their id, so that `archive_names` alone says what they are called."""
    spelt = {player: " ".join(_words(player.name)) for player in players}
    keys = {player: player.id if player.is_member else _NAME_MARK + words for player, words in spelt.items()}
    plain.insert(
        connection, _ADD, [(keys[each], f" {words} ", f" {_loosened(words)} ") for each, words in spelt.items()]
    )
    return keys


def _words(name: str) -> list[str]:
    """They are stored, so a change needs a migration."""
    return _WORD.findall(folded(name).replace("'", "")) or folded(name.replace("\0", " ")).split()


def _loosened(words: str) -> str:
    """Gary and Garry, or Philip and Phillip, become one."""
    return _DOUBLED.sub(r"\1", words)
