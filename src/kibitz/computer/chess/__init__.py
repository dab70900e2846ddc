"""The chess engine. Start at levels.py."""
