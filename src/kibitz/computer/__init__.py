"""Choosing and solving moves. docs/computer.md lists what is public."""

from kibitz.computer.choose import choose_move

__all__ = ["choose_move"]
