"""The rules beside their peers, in one process, through each one's public API. Figures are CPU time."""

import copy
from random import Random

import chess
import chess.pgn
import cozy_chess
import rust_chess

import kibitz
from benchmarks.timing import DATA, best_of
from kibitz.games.chess import Position, is_compiled

PERFTS = {
    "start": ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 4, 197_281),
    "Kiwipete": ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3, 97_862),
}


def perft_kibitz(position, depth):
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    nodes = 0
    for move in moves:
        nodes += perft_kibitz(position.play_unchecked(move), depth - 1)
    return nodes


def perft_python_chess(board, depth):
    moves = list(board.generate_legal_moves())
    if depth == 1:
        return len(moves)
    nodes = 0
    for move in moves:
        board.push(move)
        nodes += perft_python_chess(board, depth - 1)
        board.pop()
    return nodes


def perft_rust_chess(board, depth):
    moves = list(board.generate_legal_moves())
    if depth == 1:
        return len(moves)
    nodes = 0
    for move in moves:
        nodes += perft_rust_chess(board.make_move_new(move, check_legality=False), depth - 1)
    return nodes


def perft_cozy_chess(board, depth):
    moves = board.generate_moves()
    if depth == 1:
        return len(moves)
    nodes = 0
    for move in moves:
        child = board.__copy__()
        child.play_unchecked(move)
        nodes += perft_cozy_chess(child, depth - 1)
    return nodes


RUNNERS = {
    "python-chess": lambda fen, depth: perft_python_chess(chess.Board(fen), depth),
    "kibitz": lambda fen, depth: perft_kibitz(Position.from_fen(fen), depth),
    "rust-chess": lambda fen, depth: perft_rust_chess(rust_chess.Board(fen), depth),
    "cozy-chess-py": lambda fen, depth: perft_cozy_chess(cozy_chess.Board.from_fen(fen), depth),
}


def report(work, units, seconds):
    baseline = seconds["python-chess"]
    figures = (f"{name} {units / spent / 1e6:.2f}M/s ({baseline / spent:.1f}x)" for name, spent in seconds.items())
    print(f"{work}: {', '.join(figures)}")


def bench_perft(name, fen, depth, nodes):
    def checked(runner):
        def work():
            assert runner(fen, depth) == nodes

        return work

    seconds = best_of(*map(checked, RUNNERS.values()), rounds=15)
    report(f"perft, {name}", nodes, dict(zip(RUNNERS, seconds, strict=True)))


def real_games():
    with (DATA / "pgn/twic-232games.pgn").open() as source:
        while game := chess.pgn.read_game(source):
            yield [node.san() for node in game.mainline()]


def bench_replay():
    games = list(real_games())

    def ours():
        for moves in games:
            position = Position()
            for move in moves:
                position = position.play(position.parse(move))

    def theirs():
        for moves in games:
            board = chess.Board()
            for move in moves:
                board.push_san(move)

    seconds = dict(zip(["python-chess", "kibitz"], best_of(theirs, ours, rounds=15), strict=True))
    report("replaying real games", sum(map(len, games)), seconds)


def play_and_undo(game, moves):
    def work():
        for _ in range(50):
            for move in moves:
                game.play(move)
            game.undo(len(moves))

    return work


def unfinished_game(rng, plies, name, **options):
    """Random moves, of which none ends the game."""
    game = kibitz.new_game(name, **options)
    moves = []
    while game.ply < plies:
        if name == "chess":
            moves = lasting_chess_moves(game, rng)
        elif not moves:
            moves = rng.sample(game.legal_moves(), len(game.legal_moves()))
        if game.play(moves.pop()):
            game.undo(min(game.ply, 2 if name == "chess" else 1))
    return game


def lasting_chess_moves(game, rng):
    """The legal moves, best last: for a long game, keep the pieces and reset the count only when it is high."""
    position = game.position_at(game.ply)

    def merit(move):
        resets = position.play(move).halfmove_clock == 0
        return resets == (position.halfmove_clock > 100), "x" not in position.san(move), rng.random()

    return [str(move) for move in sorted(position.legal_moves(), key=merit)]


def last_moves(game, count):
    """Work that plays the game's last moves again."""
    moves, earlier = game.history[-count:], copy.copy(game)
    earlier.undo(count)
    return play_and_undo(earlier, moves)


def bench_line(rule, k):
    games = [unfinished_game(Random(0), n * n // 2, "line", rows=n, cols=n, k=k or n) for n in (10, 300)]
    small, large = best_of(*(last_moves(game, 40) for game in games), rounds=15)
    print(f"line move and undo, {rule}, half-full board: 300 by 300 takes {large / small:.2f} times 10 by 10")


def bench_long_game():
    game = unfinished_game(Random(0), 1000, "chess")
    first, last = best_of(play_and_undo(kibitz.new_game("chess"), game.history[:50]), last_moves(game, 50), rounds=15)
    print(f"1,000-ply chess game: the last 50 moves take {last / first:.2f} times the first 50")


if __name__ == "__main__":
    print("compiled" if is_compiled() else "interpreted")
    for name, case in PERFTS.items():
        bench_perft(name, *case)
    bench_replay()
    bench_line("whole line", None)
    bench_line("k = 5", 5)
    bench_long_game()
