"""Tournaments, their entrants and their pairings."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, String, Table, Text

from kibitz.storage.schema.base import metadata, partial_index

# `version` rises with every change to the tournament, its entrants or its pairings.
tournaments = Table(
    "tournaments",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("group_id", ForeignKey("groups.id"), index=True),
    Column("private", Boolean, nullable=False),
    Column("creator_id", ForeignKey("players.id"), index=True),
    Column("rules", Text, nullable=False),
    Column("conduct", Text, nullable=False),
    Column("status", String, nullable=False),
    Column("round", Integer, nullable=False),
    Column("draft", Text),
    Column("dead_end", Boolean, nullable=False),
    Column("due_play_ms", BigInteger),
    Column("version", BigInteger, nullable=False),
    Column("created_unix_ms", BigInteger, nullable=False),
    Column("started_unix_ms", BigInteger),
    Column("finished_unix_ms", BigInteger),
    Column("empty_round_unix_ms", BigInteger),
    partial_index("ix_tournaments_running", "id", where="status = 'running'"),
)

# A player's name is read from `players`, so only an entrant with no account has one here.
entrants = Table(
    "entrants",
    metadata,
    Column("id", String, primary_key=True),
    Column("tournament_id", ForeignKey("tournaments.id"), nullable=False),
    Column("player_id", ForeignKey("players.id"), index=True),
    Column("name", String),
    Column("number", Integer, nullable=False),
    Column("rating", Integer),
    Column("team", String),
    Column("group_id", String),
    Column("attendance", String, nullable=False),
    Column("absences", Text, nullable=False),
    Column("details", Text),
    Column("seen_play_ms", BigInteger),
    Index("ix_entrants_tournament", "tournament_id", "player_id", unique=True),
)

# `record_id` is the table that rates a wooden board's result.
pairings = Table(
    "pairings",
    metadata,
    Column("id", String, primary_key=True),
    Column("tournament_id", ForeignKey("tournaments.id"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("round", Integer, nullable=False),
    Column("board", Integer, nullable=False),
    Column("first_id", ForeignKey("entrants.id"), nullable=False, index=True),
    Column("second_id", ForeignKey("entrants.id"), index=True),
    Column("result", String),
    Column("settled", BigInteger),
    Column("advances_id", String),
    Column("scored", Boolean, nullable=False),
    Column("wooden", Boolean, nullable=False),
    Column("table_id", ForeignKey("tables.id"), index=True),
    Column("record_id", ForeignKey("tables.id"), index=True),
    Column("lapses_unix_ms", BigInteger),  # only a ladder's challenge has one
    Index("ix_pairings_tournament", "tournament_id", "number", unique=True),
)
