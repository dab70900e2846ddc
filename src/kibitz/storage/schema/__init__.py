"""The tables as the latest migration leaves them, a module for each subject."""

from kibitz.storage.schema import (
    archive,
    chat,
    groups,
    live,
    lobby,
    members,
    practice,
    ratings,
    reviews,
    shared,
    studies,
    tournaments,
)
from kibitz.storage.schema.base import metadata

__all__ = [
    "REVISION",
    "archive",
    "chat",
    "groups",
    "live",
    "lobby",
    "members",
    "metadata",
    "practice",
    "ratings",
    "reviews",
    "shared",
    "studies",
    "tournaments",
]

REVISION = "2"  # of the latest migration
