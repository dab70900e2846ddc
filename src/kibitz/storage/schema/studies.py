"""Studies."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Table, Text

from kibitz.storage.schema.base import metadata

# `version` rises when its name changes, or its chapters' order. `group_id` is the group that it is shared with.
studies = Table(
    "studies",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("group_id", ForeignKey("groups.id"), index=True),
    Column("name", String, nullable=False),
    Column("version", BigInteger, nullable=False),
    Column("changed_unix_ms", BigInteger, nullable=False),
)

# `content` is the chapter as JSON, and `size` its bytes. `table_id` is the game that it was made from, if any.
study_chapters = Table(
    "study_chapters",
    metadata,
    Column("id", String, primary_key=True),
    Column("study_id", ForeignKey("studies.id"), nullable=False, index=True),
    Column("place", Integer, nullable=False),
    Column("version", BigInteger, nullable=False),
    Column("name", String, nullable=False),
    Column("game", String, nullable=False),
    Column("table_id", String, index=True),
    Column("size", Integer, nullable=False),
    Column("content", Text, nullable=False),
)
