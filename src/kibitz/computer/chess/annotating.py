"""Writes a review into a game's PGN record."""

from kibitz.computer.reviewing.report import Report, ReviewedMove
from kibitz.games.chess import pgn

_NAGS = {"inaccuracy": 6, "mistake": 2, "blunder": 4}
_SIGNATURE = "Kibitz: "  # opens the comment on a better line, by which the next review knows the line for its own
_LEAD_IN = "Better is"


def annotate(record: pgn.Record, report: Report) -> None:
    """Replaces the main line's evaluations, its signs of a fault and any earlier review's lines. The rest is kept."""
    for step, move in zip(record.walk(), report.moves, strict=True):
        step.eval = _evaluation(move)
        kept = [nag for nag in step.nags if nag not in _NAGS.values()]
        step.nags = [_NAGS[move.judgement], *kept] if move.judgement else kept
        for variation in filter(_is_untouched_review, step.variations):
            step.remove_variation(variation)
        if move.judgement:
            why = f" {move.reason.text}" if move.reason else ""
            better = step.add_variation(move.line)
            better.notes[0] = [f"{_SIGNATURE}{move.judgement}.{why} {_LEAD_IN}"]


def _evaluation(move: ReviewedMove) -> pgn.Evaluation | None:
    """Of the position after the move, for White. A checkmate has none."""
    sign = -1 if move.seat else 1
    if move.mate is None:
        return pgn.Evaluation(score_cp=sign * (move.score_cp or 0))
    moves_left = move.mate - 1 if move.mate > 0 else move.mate
    return pgn.Evaluation(mate=sign * moves_left) if moves_left else None


def _is_untouched_review(variation: pgn.Variation) -> bool:
    match [note for notes in variation.notes.values() for note in notes]:
        case [str(comment)]:
            return comment.startswith(_SIGNATURE) and comment.endswith(_LEAD_IN)
    return False
