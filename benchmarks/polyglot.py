"""Polyglot's hash and book look-ups beside python-chess's. Figures are CPU time."""

import struct
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import chess
import chess.polyglot

from benchmarks.timing import best_of
from kibitz.games.chess import Position, is_compiled, polyglot

PADDING = 500_000  # entries for other positions, so that the search has a real book's depth


def openings(rng, count=50, plies=40):
    for _ in range(count):
        board = chess.Board()
        while board.ply() < plies and not board.is_game_over():
            yield board.copy(stack=False)
            board.push(rng.choice(list(board.legal_moves)))


def book_bytes(rng, boards):
    rows = {(rng.getrandbits(64), 1) for _ in range(PADDING)}
    for board in boards:
        moves = list(board.legal_moves)[:3]
        rows |= {(chess.polyglot.zobrist_hash(board), move.from_square << 6 | move.to_square) for move in moves}
    return b"".join(struct.pack(">QHHI", key, code, 1, 0) for key, code in sorted(rows))


def compare(work, count, theirs, ours):
    assert theirs() == ours()
    slow, quick = best_of(theirs, ours)
    print(f"{work}: python-chess {count / slow:,.0f}/s, kibitz {count / quick:,.0f}/s ({slow / quick:.1f}x)")


def main():
    print("compiled" if is_compiled() else "interpreted")
    rng = Random(1)
    boards = list(openings(rng))
    positions = [Position.from_fen(board.fen(en_passant="fen")) for board in boards]
    compare(
        "hash",
        len(boards),
        lambda: [chess.polyglot.zobrist_hash(board) for board in boards],
        lambda: [position.zobrist_hash() for position in positions],
    )
    with TemporaryDirectory() as folder:
        path = Path(folder, "book.bin")
        path.write_bytes(book_bytes(rng, boards))
        with chess.polyglot.open_reader(path) as theirs, polyglot.open_reader(path) as ours:
            compare(
                "look-up",
                len(boards),
                lambda: [len(list(theirs.find_all(board))) for board in boards],
                lambda: [len(ours.find_all(position)) for position in positions],
            )


if __name__ == "__main__":
    main()
