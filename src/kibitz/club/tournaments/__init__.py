"""Runs tournaments, on screens and wooden boards."""
