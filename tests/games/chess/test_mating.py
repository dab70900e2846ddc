"""Who can still mate. KIBITZ_MATING_TRIALS sets how many random positions are checked against a plain search."""

import os
from collections import deque
from random import Random

import chess
import pytest

from kibitz import Outcome, Reason, new_game
from kibitz.games.chess import Position, is_compiled
from kibitz.games.chess.bitboards import BIT, members
from kibitz.games.chess.fen import read_fen
from kibitz.games.chess.mating import search
from kibitz.games.chess.mating.blockade import is_blockaded
from kibitz.games.chess.mating.steps import pawn_captures, step
from kibitz.games.chess.move import BISHOP, KING, KNIGHT, ROOK
from tests.support.data import shared_data

TRIALS = int(os.environ.get("KIBITZ_MATING_TRIALS", "1000" if is_compiled() else "150"))
DEAD = Outcome(None, Reason.DEAD_POSITION)


def labelled_positions():
    lines = shared_data("dead-positions/who-can-mate.txt").read_text().splitlines()
    return [line.split(maxsplit=1) for line in lines]


def who_can_mate(fen):
    position = Position.from_fen(fen)
    return "".join(letter if position.can_mate(seat) else "-" for seat, letter in enumerate("WB"))


@pytest.mark.parametrize(
    ("fen", "label"),
    [
        pytest.param(chess.STARTING_FEN, "WB", id="start"),
        pytest.param("r7/K1k5/8/8/8/8/8/8 w", "--", id="forced-capture"),
        pytest.param("8/8/8/4k3/4p3/4N3/4K3/8 b", "WB", id="knight-v-pawn"),
        pytest.param("3k4/8/8/p2p2p1/P2P2P1/8/3K4/8 b", "--", id="locked"),
        pytest.param("8/8/8/p2p2p1/P2P2P1/8/3K3k/8 b", "WB", id="king-behind-the-lock"),
        pytest.param("4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3 w", "WB", id="pawn-break"),
        pytest.param("4k3/8/2p1p1p1/1pP1P1Pp/pP5P/P7/8/4K3 w - -", "--", id="no-en-passant"),
        pytest.param("4k3/8/2p1p1p1/1pP1P1Pp/pP5P/P7/8/4K3 w - b6", "WB", id="en-passant"),
        pytest.param("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - a6", "--", id="passed-square-that-none-can-take"),
        pytest.param("k6R/8/1K6/8/8/8/8/7r b", "-B", id="checker-must-be-taken"),
        pytest.param("k6R/8/1K6/8/8/8/p7/8 b", "W-", id="already-mated"),
        pytest.param("k7/2Q5/1K6/8/8/8/8/8 b", "--", id="stalemate"),
    ],
)
def test_a_side_is_denied_exactly_when_it_cannot_mate(fen, label):
    assert who_can_mate(fen) == label


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        ("r7/K1k5/8/8/8/8/8/8 w", ""),
        ("6Rk/8/7K/8/8/8/8/8 b", ""),
        ("7k/8/7K/8/8/8/8/6R1 w", "Rg8"),
        ("3k4/8/8/p2p2p1/P2P2P1/8/3K4/8 b", ""),
        ("3k4/8/8/p2p2p1/P2P4/6P1/3K4/8 w", "g4"),
        ("3k4/8/8/p2p2p1/P2P2P1/3r4/3K4/8 w", "Kxd3"),
    ],
)
def test_a_game_is_drawn_as_soon_as_it_is_locked_or_forced_to_be_dead(fen, moves):
    game = new_game("chess", fen=fen)
    for move in moves.split():
        game.play(move)
    assert game.outcome == DEAD


def test_most_labelled_sides_that_cannot_mate_are_proved_and_no_other_is_denied():
    proved = []
    for label, fen in labelled_positions()[:: 1 if is_compiled() else 19]:
        for truth, answer in zip(label, who_can_mate(fen), strict=True):
            if truth == "-":
                proved.append(answer == "-")
            else:
                assert answer == truth, fen
    assert sum(proved) >= 0.85 * len(proved) > 0


def test_no_labelled_live_position_ends_a_game_as_dead():
    for label, fen in labelled_positions()[:: 1 if is_compiled() else 5]:
        assert label == "--" or new_game("chess", fen=fen).outcome != DEAD, fen


@pytest.mark.parametrize("square", chess.SQUARES, ids=chess.SQUARE_NAMES)
def test_a_step_never_wraps_round_the_board(square):
    near = chess.BB_KING_ATTACKS[square]
    for squares, expected in [
        (step(KING, BIT[square]), near),
        (step(KNIGHT, BIT[square]), chess.BB_KNIGHT_ATTACKS[square]),
        (step(BISHOP, BIT[square]), near & chess.BB_DIAG_ATTACKS[square][0]),
        (step(ROOK, BIT[square]), near & ~chess.BB_DIAG_ATTACKS[square][0]),
        (pawn_captures(0, BIT[square]), chess.BB_PAWN_ATTACKS[chess.WHITE][square]),
        (pawn_captures(1, BIT[square]), chess.BB_PAWN_ATTACKS[chess.BLACK][square]),
    ]:
        assert members(squares) == list(chess.SquareSet(expected))


def nearly(fen, rng):
    """A legal position a few random changes away, which may or may not break the lock."""
    while True:
        board = chess.Board(fen)
        for square in rng.sample(chess.SQUARES, rng.randint(1, 3)):
            moved = board.remove_piece_at(rng.choice(sorted(board.piece_map()))) if rng.random() < 0.6 else None
            board.set_piece_at(square, moved or chess.Piece.from_symbol(rng.choice("PpPpBbBbNnRrQq")))
        board.turn = rng.choice(chess.COLORS)
        try:
            return Position.from_fen(board.fen())
        except ValueError:
            continue


def seats_that_mate(start, limit):
    """By a search of the nearest positions that prunes nothing."""
    seats, seen, frontier = set(), {start}, deque([start])
    while frontier and len(seen) < limit:
        position = frontier.popleft()
        moves = position.legal_moves()
        if not moves and position.is_check():
            seats.add(1 - position.turn)
        fresh = [after for after in map(position.play_unchecked, moves) if after not in seen]
        seen.update(fresh)
        frontier.extend(fresh)
    return seats


def test_a_plain_search_finds_no_mate_where_a_proof_says_there_is_none():
    rng, fens = Random(0), [fen for _, fen in labelled_positions()]
    blockades = 0
    for _ in range(TRIALS):
        position = nearly(rng.choice(fens), rng)
        board = read_fen(position.fen(), False)
        blockaded = {seat for seat in (0, 1) if is_blockaded(board, seat)}
        denied = blockaded | {seat for seat in (0, 1) if search.cannot_mate(board, seat, search.BRIEF)}
        assert not denied or not denied & seats_that_mate(position, 3 * min(TRIALS, 5000)), position
        blockades += len(blockaded)
    assert blockades > TRIALS / 20
