"""Mends the tags of a starting position that other programs play from, though it is not strictly right."""

import re

from kibitz.games.chess.fen import without_stale_rights
from kibitz.games.chess.pgn.tags import is_chess960

_FULL_RANKS = re.compile(r"([nbrqk]{8})/p{8}/8/8/8/8/P{8}/([NBRQK]{8}) ")


def mend_start(tags: dict[str, str]) -> str | None:
    """For tags that give no position. Says what it changed, if it could help."""
    fen = tags.get("FEN", "")
    if "Variant" not in tags and _is_shuffled_start(fen) and without_stale_rights(fen, True) == fen:
        tags["Variant"] = "Chess960"
        return "there is no Variant tag, but the FEN is a Chess960 start, so the game is read as that"
    mended = without_stale_rights(fen, is_chess960(tags))
    if mended == fen:
        return None
    tags["FEN"] = mended
    return f"impossible castling or en passant rights were dropped from the FEN, leaving {mended}"


def _is_shuffled_start(fen: str) -> bool:
    ranks = _FULL_RANKS.match(fen)
    return ranks is not None and ranks[1].upper() == ranks[2] != "RNBQKBNR"
