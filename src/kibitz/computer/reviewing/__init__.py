"""Goes over a game, and says what each move cost and why."""
