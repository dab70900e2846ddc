"""Seeded random games, compared at every ply with python-chess. KIBITZ_RANDOM_GAMES sets how many of each kind."""

import os
from random import Random

import chess
import pytest

from kibitz import Outcome, Reason, new_game
from kibitz.games.chess import Position

GAMES = int(os.environ.get("KIBITZ_RANDOM_GAMES", "8"))

REASONS = {
    chess.Termination.CHECKMATE: Reason.CHECKMATE,
    chess.Termination.STALEMATE: Reason.STALEMATE,
    chess.Termination.INSUFFICIENT_MATERIAL: Reason.DEAD_POSITION,
    chess.Termination.SEVENTYFIVE_MOVES: Reason.SEVENTY_FIVE_MOVES,
    chess.Termination.FIVEFOLD_REPETITION: Reason.FIVEFOLD_REPETITION,
}


def assert_same_position(position, board):
    fen = board.fen()
    assert position.fen() == fen
    assert Position.from_fen(fen, chess960=board.chess960) == position
    assert position.is_check() == board.is_check(), fen
    ours = sorted((str(move), position.san(move)) for move in position.legal_moves())
    assert ours == sorted((move.uci(), board.san(move)) for move in board.legal_moves), fen
    for uci, san in ours:
        assert str(position.parse(uci)) == str(position.parse(san)) == uci, fen


def oracle_outcome(board):
    outcome = board.outcome()
    if outcome is None:
        return None
    return Outcome({chess.WHITE: 0, chess.BLACK: 1, None: None}[outcome.winner], REASONS[outcome.termination])


def oracle_claim(board):
    if board.is_repetition(3):
        return Reason.THREEFOLD_REPETITION
    return Reason.FIFTY_MOVES if board.is_fifty_moves() else None


def oracle_finds_a_mate(board, budget=20_000):
    """Search the positions that can follow. python-chess judges death by material alone, so it cannot be asked."""
    frontier, seen = [board.copy(stack=False)], set()
    while frontier and len(seen) < budget:
        board = frontier.pop()
        if board.is_checkmate():
            return True
        for move in board.legal_moves:
            after = board.copy(stack=False)
            after.push(move)
            if not after.is_insufficient_material() and (key := after.epd()) not in seen:
                seen.add(key)
                frontier.append(after)
    return False


def play_out(board, choose):
    """Play one game on both libraries, and return the reason it ended."""
    game = new_game("chess", fen=board.fen())
    while game.outcome is None:
        assert oracle_outcome(board) is None, board.fen()
        assert_same_position(game.position_at(game.ply), board)
        assert sorted(game.legal_moves()) == sorted(move.uci() for move in board.legal_moves)
        assert game.claimable_draw() == oracle_claim(board), board.fen()
        move = choose(board)
        game.play(move.uci())
        assert game.last_move == board.san_and_push(move)
    assert_same_position(game.position_at(game.ply), board)
    if game.outcome != oracle_outcome(board):
        assert game.outcome == Outcome(None, Reason.DEAD_POSITION), board.fen()
        assert not oracle_finds_a_mate(board), board.fen()
    return game.outcome.reason


def any_move(rng):
    return lambda board: rng.choice(sorted(board.legal_moves, key=str))


def dithering_move(rng):
    """Mostly take the last move back, so that positions repeat."""

    def choose(board):
        if len(board.move_stack) >= 2 and rng.random() < 0.85:
            last = board.move_stack[-2]
            if board.is_legal(back := chess.Move(last.to_square, last.from_square)):
                return back
        return any_move(rng)(board)

    return choose


def sparse_endgame(rng):
    while True:
        board = chess.Board.empty()
        letters = ["K", "k", *rng.choices("QRBNPPqrbnpp", k=rng.randint(1, 4))]
        for square, letter in zip(rng.sample(chess.SQUARES, len(letters)), letters, strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        board.turn = rng.choice(chess.COLORS)
        board.halfmove_clock = rng.choice([0, 90, 130])
        if board.is_valid():
            return board


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_random_game_from_the_start_agrees(seed):
    assert play_out(chess.Board(), any_move(Random(seed))) in REASONS.values()


def test_random_endgames_agree_and_reach_every_automatic_ending():
    rng = Random(0)
    reasons = {play_out(sparse_endgame(rng), style(rng)) for style in [any_move, dithering_move] * 10 * max(GAMES, 8)}
    assert reasons == set(REASONS.values())


def test_random_chess960_games_agree_and_castle_on_both_wings():
    rng, castlings = Random(0), set()
    for number in rng.choices(range(960), k=5 * max(GAMES, 8)):
        board = chess.Board.from_chess960_pos(number)
        # With the home ranks thinned, castling comes up often.
        for square in chess.SquareSet(chess.BB_BACKRANKS & ~board.kings & ~board.rooks):
            if rng.random() < 0.6:
                board.remove_piece_at(square)
        position = Position.from_fen(board.shredder_fen(), chess960=True)
        while board.castling_rights and not board.is_game_over() and board.ply() < 40:
            castles = [move for move in board.legal_moves if board.is_castling(move)]
            move = rng.choice(castles) if castles and rng.random() < 0.5 else any_move(rng)(board)
            position = position.play(position.parse(move.uci()))
            san = board.san_and_push(move)
            assert_same_position(position, board)
            if move in castles:
                castlings.add(san.rstrip("+#"))
    assert castlings == {"O-O", "O-O-O"}
