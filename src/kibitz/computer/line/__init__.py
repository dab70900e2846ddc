"""Plays any line game: every size, k and number of seats, with or without gravity and exact length."""
