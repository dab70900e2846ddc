"""Indexes the archive by the words of names, with a row for every seat, and lists each game's importers."""

import json
import re
import unicodedata
from functools import cache

import sqlalchemy as sa
from alembic import op

_GAMES_A_READ = 5_000

# How format 2 spells a name.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u0652]")
_PLAIN = str.maketrans(
    dict(zip("łøđðħŧ\u0131ŋə\u2018\u2019\u02bb\u02bc", "loddhtine''''", strict=True))
    | {"æ": "ae", "œ": "oe", "þ": "th"}
)
_WORD = re.compile(r"[\u3400-\u9fff]|[^\x00-/:-@\[-`{-\x7f\u2010-\u2027\u3400-\u9fff]+")
_DOUBLED = re.compile(r"([^\W\d])\1+")


def upgrade() -> None:
    op.add_column("archive", sa.Column("imported", sa.Boolean, nullable=False, server_default=sa.false()))
    op.drop_index("ix_archive_game")
    op.drop_index("ix_archive_played")
    op.execute("UPDATE archive SET imported = TRUE WHERE fingerprint IS NOT NULL")
    op.create_index("ix_archive_played", "archive", ["played_unix_ms", "number", "game", "result", "rated", "imported"])
    op.drop_table("archive_players")
    seats = op.create_table(
        "archive_players",
        sa.Column("player", sa.String, nullable=False),
        sa.Column("played_unix_ms", sa.BigInteger, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("opponent", sa.String),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("result", sa.String, nullable=False),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("imported", sa.Boolean, nullable=False),
        sa.Column("private", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("player", "played_unix_ms", "number", "seat"),
        sqlite_with_rowid=False,
    )
    names = op.create_table(
        "archive_names",
        sa.Column("player", sa.String, nullable=False),
        sa.Column("words", sa.String, nullable=False),
        sa.Column("loose_words", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("player", "words"),
        sqlite_with_rowid=False,
    )
    _index_players(seats, names)
    op.create_index("ix_archive_players_number", "archive_players", ["number"])
    op.create_table(
        "archive_importers",
        sa.Column("importer_id", sa.String, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("number", sa.BigInteger, sa.ForeignKey("archive.number"), nullable=False),
        sa.PrimaryKeyConstraint("importer_id", "number"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_archive_importers_number", "archive_importers", ["number"])
    op.execute("INSERT INTO archive_importers SELECT importer_id, number FROM archive WHERE importer_id IS NOT NULL")


def _index_players(seats: sa.Table, names: sa.Table) -> None:
    query = sa.text("""
        SELECT number, played_unix_ms, game, result, rated, imported, importer_id IS NOT NULL AS private, summary
        FROM archive WHERE number > :last ORDER BY number LIMIT :n
    """)
    last, spelt, words_of = 0, set(), cache(_words)
    while games := op.get_bind().execute(query, {"last": last, "n": _GAMES_A_READ}).all():
        rows = []
        for game in games:
            facts, keys = game._asdict(), []
            for player in json.loads(facts.pop("summary"))["seats"]:
                words = words_of(player["name"])
                keys.append(player["id"] if player["kind"] in ("guest", "account", "bot") else f"name:{words}")
                spelt.add((keys[-1], f" {words} "))
            for seat, key in enumerate(keys):
                rows.append(
                    {"player": key, "seat": seat, "opponent": keys[1 - seat] if len(keys) == 2 else None, **facts}
                )
        op.bulk_insert(seats, rows)
        last = games[-1].number
    op.bulk_insert(
        names, [{"player": key, "words": words, "loose_words": _DOUBLED.sub(r"\1", words)} for key, words in spelt]
    )


def _words(name: str) -> str:
    visible = "".join(letter for letter in name if unicodedata.category(letter) not in ("Cf", "Cs"))
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", visible).casefold()))
    folded = unicodedata.normalize("NFC", bare).translate(_PLAIN)
    return " ".join(_WORD.findall(folded.replace("'", "")) or folded.split())
