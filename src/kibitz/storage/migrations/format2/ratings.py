"""TO FILL IN."""


def upgrade() -> None:
    pass
