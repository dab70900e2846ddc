"""Move generation against published leaf counts. KIBITZ_PERFT_NODES raises the largest count that is checked."""

import os

import chess
import pytest

from kibitz.games.chess import Position
from tests.support.data import shared_data

NODE_CAP = int(os.environ.get("KIBITZ_PERFT_NODES", "5000"))


def perft(position, depth):
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(perft(position.play_unchecked(move), depth - 1) for move in moves)


def oracle_replies(fen):
    board, leaves = chess.Board(fen, chess960=True), 0
    for move in list(board.legal_moves):
        board.push(move)
        leaves += board.legal_moves.count()
        board.pop()
    return leaves


def affordable_counts(fen, fields):
    """Leaves by depth. A line whose every count is over the cap is checked two plies deep against python-chess."""
    published = {int(depth.removeprefix("D")): int(leaves) for depth, leaves in map(str.split, fields)}
    return {depth: leaves for depth, leaves in published.items() if leaves <= NODE_CAP} or {2: oracle_replies(fen)}


@pytest.mark.parametrize(
    ("fen", "depth", "leaves"),
    [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 4, 197_281),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3, 97_862),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4, 43_238),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 3, 9_467),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62_379),
    ],
    ids=["start", "kiwipete", "en-passant-pins", "promotions", "checks-and-castling"],
)
def test_well_known_positions_have_their_published_counts(fen, depth, leaves):
    assert perft(Position.from_fen(fen), depth) == leaves


@pytest.mark.parametrize("name", ["standard", "special-moves", "double-checks", "chess960"])
def test_every_line_of_a_perft_file_has_its_counts(name):
    lines = shared_data(f"perft/{name}.epd").read_text().splitlines()
    assert lines
    for line in lines:
        fen, *fields = line.split(";")
        position = Position.from_fen(fen, chess960=name == "chess960")
        expected = affordable_counts(fen, fields)
        assert {depth: perft(position, depth) for depth in expected} == expected, fen
