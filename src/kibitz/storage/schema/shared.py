"""A board that a teacher leads."""
