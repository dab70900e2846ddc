"""Players, and what signs them in."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    String,
    Table,
    false,
)

from kibitz.storage.schema.base import metadata

setup_keys = Table("setup_keys", metadata, Column("sha256", String, primary_key=True))

# A guest has no `name_key`, `name_words` or password. The key keeps names unique, and the words find them as typed.
players = Table(
    "players",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("name_key", String, unique=True),
    Column("password_hash", String),
    Column("status", String, nullable=False, index=True),
    Column("organiser", Boolean, nullable=False),
    Column("created_unix_ms", BigInteger, nullable=False),
    Column("name_words", String, index=True),
    Column("teacher", Boolean, nullable=False, server_default=false()),
    Column("last_seen_unix_ms", BigInteger),
    Column("locks_lifted", Integer, nullable=False, server_default="0"),
)

# A session has no `label` and no `scopes`, and an API token no `used_unix_ms`.
tokens = Table(
    "tokens",
    metadata,
    Column("sha256", String, primary_key=True),
    Column("id", String, nullable=False),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("label", String),
    Column("scopes", String),
    Column("created_unix_ms", BigInteger, nullable=False),
    Column("used_unix_ms", BigInteger),
)

# `chosen` is a JSON object.
preferences = Table(
    "preferences",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("chosen", String, nullable=False),
)

# Class lists sent in the last ten minutes. Without the sender's token, a row tells nothing of names or passwords.
list_receipts = Table(
    "list_receipts",
    metadata,
    Column("digest", String, primary_key=True),
    Column("salt", String, nullable=False),
    Column("created_unix_ms", BigInteger, nullable=False),
)
