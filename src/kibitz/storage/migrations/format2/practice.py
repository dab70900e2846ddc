"""Adds puzzles, a member's own mistakes, and homework."""


def upgrade() -> None:
    pass
