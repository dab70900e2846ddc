"""Going over games, teaching from them, and practising."""
