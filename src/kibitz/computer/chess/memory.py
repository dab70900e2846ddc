"""What one search learns that would help the next in the same game."""

from typing import final

from kibitz.computer.chess.impressions import Impressions
from kibitz.computer.chess.ordering import Ordering
from kibitz.computer.chess.transposition_table import TranspositionTable


@final
class Memory:
    """Its table grows to `megabytes` at most, and the rest takes two."""

    def __init__(self, megabytes: int = 16) -> None:
        self.table = TranspositionTable(megabytes)
        self.ordering = Ordering()
        self.impressions = Impressions()
