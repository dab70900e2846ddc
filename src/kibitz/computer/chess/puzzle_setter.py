"""What makes a chess puzzle: a short mate, or one way to win material that decides the game."""

from collections.abc import Sequence

from kibitz.computer.analyser import Line
from kibitz.computer.chess.tactics import gains
from kibitz.computer.chess.themes import in_hand, themes_of
from kibitz.computer.puzzles.setter import Setter, is_forced_win
from kibitz.computer.reviewing.report import ReviewedMove
from kibitz.computer.reviewing.scoring import chance_of, lead_cp
from kibitz.games import Game
from kibitz.games.chess import ChessGame

# These are wider than a sound puzzle needs, since a stronger engine will not quite agree with the scores.
_PROMISING_CP = 200
_WINNING_CP = 250
_MOST_SECOND_CP = 300
_MOST_SECOND_CP_BESIDE_MATE = 650
_LEAST_POINTS_AHEAD = 12

_LEAST_GAIN = 2  # in pawns
_LONGEST_NAMED_MATE = 5


class ChessSetter(Setter):
    def is_promising(self, made: ReviewedMove) -> bool:
        gives_game_away = (
            made.judgement in ("mistake", "blunder") and -lead_cp(made.score_cp, made.mate) >= _PROMISING_CP
        )
        return gives_game_away or super().is_promising(made)

    def wins_alone(self, best: Line, second: Line | None) -> bool:
        if lead_cp(best.score_cp, best.mate) < _WINNING_CP:
            return False
        if second is None:
            return True
        second_cp = lead_cp(second.score_cp, second.mate)
        if is_forced_win(best):
            return second_cp <= _MOST_SECOND_CP_BESIDE_MATE
        return second_cp <= _MOST_SECOND_CP and chance_of(best) - chance_of(second) >= _LEAST_POINTS_AHEAD

    def has_gained(self, game: Game, answer: Sequence[str], sequel: Sequence[str]) -> bool:
        """Material is in hand and stays so. It is counted from before the mistake, which may have taken some."""
        assert isinstance(game, ChessGame)
        before, mistake = game.position_at(game.ply - 1), game.view()["last_move"]
        squares = before.parse(mistake).to_square, game.position.parse(answer[0]).to_square
        if len(answer) == 1 and before.is_capture(mistake) and squares[0] == squares[1]:
            return False  # a plain recapture
        line = [mistake, *answer]
        kept = -max(gains(before, [*line, *sequel], len(line)))
        return min(in_hand(before, line), kept) >= _LEAST_GAIN

    def themes(self, game: Game, answer: Sequence[str]) -> list[str]:
        assert isinstance(game, ChessGame)
        return [*themes_of(game.position, answer), *super().themes(game, answer)]

    def _winning_themes(self, moves: int) -> list[str]:
        return ["mate", f"mateIn{min(moves, _LONGEST_NAMED_MATE)}"]
