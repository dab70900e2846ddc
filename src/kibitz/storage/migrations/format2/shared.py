"""Adds a board that a teacher leads."""


def upgrade() -> None:
    pass
