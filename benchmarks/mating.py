"""How much `can_mate` proves on the labelled positions, beside python-chess, and what it costs a real game."""

import time
from collections.abc import Callable
from functools import partial
from statistics import mean
from unittest.mock import patch

import chess
import chess.pgn

from benchmarks.timing import DATA, best_of
from kibitz import new_game
from kibitz.games.chess import Position


def timed(work: Callable[[], object]) -> tuple[object, float]:
    """The result, and the CPU milliseconds that it took."""
    started = time.process_time()
    return work(), 1000 * (time.process_time() - started)


def python_chess_can_mate(board: chess.Board, seat: int) -> bool:
    return not board.has_insufficient_material(seat == 0)


def report_proofs(name: str, sides: list[tuple[bool, Callable[[], bool]]]) -> None:
    results = [(able, *timed(ask)) for able, ask in sides]
    proved = [not answer for able, answer, _ in results if not able]
    denied = sum(not answer for able, answer, _ in results if able)
    costs = [ms for _, _, ms in results]
    print(
        f"{name}: proves {sum(proved)} of {len(proved)} cannot-mate sides ({mean(proved):.1%}), wrongly denies "
        f"{denied}; {mean(costs):.2f} ms a call, {mean(ms for able, _, ms in results if not able):.2f} on those "
        f"sides, {max(costs):.1f} at worst"
    )


def report_labelled_positions() -> None:
    lines = (DATA / "dead-positions/who-can-mate.txt").read_text().splitlines()
    labelled = [(line[:2], line[3:]) for line in lines]
    sides = [(label[seat] != "-", fen, seat) for label, fen in labelled for seat in (0, 1)]
    report_proofs("Kibitz", [(able, partial(Position.from_fen(fen).can_mate, seat)) for able, fen, seat in sides])
    report_proofs(
        "python-chess", [(able, partial(python_chess_can_mate, chess.Board(fen), seat)) for able, fen, seat in sides]
    )
    ended = [new_game("chess", fen=fen).outcome is not None for label, fen in labelled if label == "--"]
    worst = max(timed(partial(new_game, "chess", fen=fen))[1] for _, fen in labelled)
    print(f"new_game ends {sum(ended)} of {len(ended)} dead positions ({mean(ended):.1%}); {worst:.1f} ms at worst")


def real_games() -> list[list[str]]:
    games = []
    for name in ("lichess-db-clocks", "twic-232games", "isle-of-man-2019"):
        with (DATA / f"pgn/{name}.pgn").open(encoding="latin-1") as file:
            while record := chess.pgn.read_game(file):
                games.append([move.uci() for move in record.mainline_moves()])
    return games


def play(games: list[list[str]]) -> None:
    for moves in games:
        game = new_game("chess")
        for move in moves:
            if game.play(move):
                break


def play_ungated(games: list[list[str]]) -> None:
    with patch.object(Position, "_is_dead", lambda *_: False):
        play(games)


def report_real_games() -> None:
    games, moves_ms, flags_ms = real_games(), [], []
    for moves in games:
        game = new_game("chess")
        for move in moves:
            if not game.outcome:
                moves_ms.append(timed(partial(game.play, move))[1])
        flags_ms += [timed(partial(game.position_at(game.ply).can_mate, seat))[1] for seat in (0, 1)]
    gated, ungated = (1e6 * s / len(moves_ms) for s in best_of(partial(play, games), partial(play_ungated, games)))
    print(
        f"Game.play over {len(moves_ms)} real moves: {gated:.1f} us a move, {ungated:.1f} without the test for a dead "
        f"position; {max(moves_ms):.1f} ms at worst"
    )
    print(f"can_mate where {len(games)} real games ended: {mean(flags_ms):.2f} ms a call, {max(flags_ms):.1f} at worst")


if __name__ == "__main__":
    report_labelled_positions()
    report_real_games()
