"""Adds reviews of whole games."""


def upgrade() -> None:
    pass
