"""`kibitz uci`: the chess engine, as `kibitz-uci` runs it."""

from kibitz.computer import uci_server


def uci() -> None:
    """Run the chess engine for a chess program that speaks UCI."""
    uci_server.main()
