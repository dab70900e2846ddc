"""A board that a teacher leads, and their group follows."""
