"""Analysis of a position."""
