"""Puzzles, a member's own mistakes, and homework."""

from sqlalchemy import BigInteger, Column, Float, ForeignKey, Index, Integer, String, Table, Text

from kibitz.storage.schema.base import metadata

# `wanted` is how many puzzles it should come to hold.
homework = Table(
    "homework",
    metadata,
    Column("id", String, primary_key=True),
    Column("group_id", ForeignKey("groups.id"), nullable=False, index=True),
    Column("setter_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("name", String, nullable=False),
    Column("wanted", Integer, nullable=False),
    Column("set_unix_ms", BigInteger, nullable=False),
    Column("due_unix_ms", BigInteger),
)

# The games whose reviews it is waiting for.
homework_games = Table(
    "homework_games",
    metadata,
    Column("homework_id", ForeignKey("homework.id", ondelete="CASCADE"), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), primary_key=True, index=True),
)

# `kind` is `club`, `mistake` or `homework`. A puzzle that arose in several games has a row for each, with one
# `fingerprint` and one rating. `themes` has a space on either side of each. `ply` is where in the game it is asked.
puzzles = Table(
    "puzzles",
    metadata,
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("game", String, nullable=False),
    Column("fingerprint", String, nullable=False, index=True),
    Column("themes", String, nullable=False),
    Column("content", Text, nullable=False),
    Column("table_id", ForeignKey("tables.id"), index=True),
    Column("ply", Integer, nullable=False),
    Column("homework_id", ForeignKey("homework.id", ondelete="CASCADE"), index=True),
    Column("place", Integer),
    Column("rating", Float, nullable=False),
    Column("deviation", Float, nullable=False),
    Column("volatility", Float, nullable=False),
    Column("games", Integer, nullable=False),
    Index("ix_puzzles_rating", "kind", "game", "rating"),
)

# `played` is the member's move in the game. `streak` counts right answers in a row. Once learnt, it is never due.
mistakes = Table(
    "mistakes",
    metadata,
    Column("puzzle_id", ForeignKey("puzzles.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("fault", String, nullable=False),
    Column("played", String, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("due_unix_ms", BigInteger),
)

# A row is made by the first wrong move, solution or giving up. `wrong` is JSON: the lines tried, in notation.
puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("puzzle_id", ForeignKey("puzzles.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("standing", String, nullable=False),
    Column("wrong", Text, nullable=False),
    Column("rating_change", Integer),
    Column("unix_ms", BigInteger, nullable=False),
)

puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("game", String, primary_key=True),
    Column("rating", Float, nullable=False),
    Column("deviation", Float, nullable=False),
    Column("volatility", Float, nullable=False),
    Column("games", Integer, nullable=False),
    Column("unix_ms", BigInteger, nullable=False),
)
