"""Gives each account the words by which it is found, and adds teachers, preferences and class lists' receipts.

The folding is a copy of `names.words` as of this format.
"""

import re
import unicodedata

import sqlalchemy as sa
from alembic import op

_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u0652]")
_PLAIN = str.maketrans(
    dict(zip("łøđðħŧ\u0131ŋə\u2018\u2019\u02bb\u02bc", "loddhtine''''", strict=True))
    | {"æ": "ae", "œ": "oe", "þ": "th"}
)


def upgrade() -> None:
    op.add_column("players", sa.Column("name_words", sa.String))
    op.add_column("players", sa.Column("teacher", sa.Boolean, nullable=False, server_default=sa.false()))
    connection = op.get_bind()
    accounts = connection.execute(sa.text("SELECT id, name_key FROM players WHERE name_key IS NOT NULL"))
    if rows := [{"id": player_id, "words": _words(name_key)} for player_id, name_key in accounts]:
        connection.execute(sa.text("UPDATE players SET name_words = :words WHERE id = :id"), rows)
    op.create_index("ix_players_name_words", "players", ["name_words"])
    op.create_table(
        "preferences",
        sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("chosen", sa.String, nullable=False),
    )
    op.create_table(
        "list_receipts",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("salt", sa.String, nullable=False),
        sa.Column("created_unix_ms", sa.BigInteger, nullable=False),
    )


def _words(name_key: str) -> str:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", name_key))
    folded = unicodedata.normalize("NFC", bare).translate(_PLAIN)
    return " ".join(sorted(re.findall(r"[^\s,.-]+", folded.replace("'", ""))))
