"""Adds studies."""


def upgrade() -> None:
    pass
