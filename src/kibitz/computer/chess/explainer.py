"""Why a chess move was a fault. It claims only what happens on the board when the engine's lines are played out."""

from kibitz.computer.analyser import Line
from kibitz.computer.chess.tactics import Prize, early_captures, gains, path_of, prizes
from kibitz.computer.reviewing.reasons import reason
from kibitz.computer.reviewing.report import Reason
from kibitz.computer.reviewing.scoring import lead_cp
from kibitz.games import Game
from kibitz.games.chess import ChessGame, Position

_NAMES = {"p": "pawn", "n": "knight", "b": "bishop", "r": "rook", "q": "queen"}
_MOST_CP_FOR_A_PAWN = 350  # a score that falls further has some other cause


def explain_chess(game: Game, best: Line, played: Line) -> Reason | None:
    assert isinstance(game, ChessGame)
    position = game.position
    if position.play(played.moves[0]).is_stalemate():
        return reason("stalemate")
    missed, allowed = _mate_shown(position, best), -_mate_shown(position, played)
    if allowed > 0 and missed != 1:
        return reason("allows_mate", moves=allowed)
    if missed > 0:
        return reason("missed_mate", moves=missed)
    return _material(position, best, played)


def _mate_shown(position: Position, line: Line) -> int:
    """The line's `mate` if its moves lead to it, and otherwise 0."""
    if not line.mate:
        return 0
    plies = 2 * line.mate - 1 if line.mate > 0 else -2 * line.mate
    return line.mate if len(line.moves) == plies and path_of(position, line.moves)[-1].is_checkmate() else 0


def _material(position: Position, best: Line, played: Line) -> Reason | None:
    with_best, with_played = gains(position, best.moves)[-1], gains(position, played.moves)[-1]
    difference = with_best - with_played
    fall_cp = lead_cp(best.score_cp, best.mate) - lead_cp(played.score_cp, played.mate)
    if difference < (1 if fall_cp <= _MOST_CP_FOR_A_PAWN else 2):
        return None
    loss = _loss(position, best, played, min(-with_played, difference))
    miss = _miss(position, best, played, min(with_best, difference))
    return (miss or loss) if with_best > -with_played else (loss or miss)


def _loss(position: Position, best: Line, played: Line, pawns: int) -> Reason | None:
    move, *refutation = played.moves
    for prize in reversed(prizes(position.play(move), refutation)):
        falls_anyway = (prize.piece, prize.square) in early_captures(position.play(best.moves[0]), best.moves[1:])
        if not falls_anyway and _accounts_for(prize, pawns, -gains(position, played.moves, prize.plies + 1)[0]):
            if prize.means in ("undefended", "capture"):
                key = "undefended" if prize.means == "undefended" else "allows_capture"
                return reason(key, piece=_NAMES[prize.piece], square=prize.square)
            return reason("allows_tactic", piece=_NAMES[prize.piece], tactic=prize.means)
    return reason("loses_material") if pawns >= 2 else None


def _miss(position: Position, best: Line, played: Line, pawns: int) -> Reason | None:
    for prize in reversed(prizes(position, best.moves)):
        was_taken = (prize.piece, prize.square) in early_captures(position, played.moves)
        if not was_taken and _accounts_for(prize, pawns, gains(position, best.moves, prize.plies)[0]):
            if prize.means in ("undefended", "capture"):
                key = "missed_free" if prize.means == "undefended" else "missed_capture"
                return reason(key, piece=_NAMES[prize.piece], square=prize.square)
            return reason("missed_tactic", piece=_NAMES[prize.piece], tactic=prize.means)
    return reason("missed_material") if pawns >= 2 else None


def _accounts_for(prize: Prize, in_the_end: int, at_once: int) -> bool:
    """Whether the piece is won rather than swapped, stays won, and is most of what the line wins."""
    least = max(1, prize.worth / (2 if prize.means == "undefended" else 3))
    return min(at_once, in_the_end) >= least and 2 * min(prize.worth, at_once) >= in_the_end
