"""Four in a row under gravity, on bitboards: a solver, and an opponent for the 7 by 6 game."""
