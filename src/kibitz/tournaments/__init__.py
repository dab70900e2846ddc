"""Tournaments, free of I/O: entrants and results in, pairings and standings out."""
