"""Puzzles, a member's own mistakes, and homework."""
