"""Rates games as they end, and shows ratings and records."""
