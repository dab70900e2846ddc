"""The second schema, in a step for each subject."""

from kibitz.storage.migrations.format2 import archive, live, lobby, members

revision = "2"
down_revision = "1"


def upgrade() -> None:
    for subject in members, live, lobby, archive:
        subject.upgrade()
