"""The second schema, in a step for each subject."""

from importlib import import_module

revision = "2"
down_revision = "1"

_SUBJECTS = "members sessions groups live lobby ratings archive positions tournaments reviews studies shared practice"


def upgrade() -> None:
    for subject in _SUBJECTS.split():
        import_module(f"kibitz.storage.migrations.format2.{subject}").upgrade()
