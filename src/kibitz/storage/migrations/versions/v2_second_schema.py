"""The second schema, in a step for each subject."""

from kibitz.storage.migrations.format2 import (
    archive,
    groups,
    live,
    lobby,
    members,
    practice,
    reviews,
    sessions,
    shared,
    studies,
    tournaments,
)

revision = "2"
down_revision = "1"


def upgrade() -> None:
    for subject in members, sessions, groups, live, lobby, archive, tournaments, reviews, studies, shared, practice:
        subject.upgrade()
