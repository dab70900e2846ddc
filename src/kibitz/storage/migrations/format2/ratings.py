"""Ratings are stored as they were in format 1."""


def upgrade() -> None:
    pass
