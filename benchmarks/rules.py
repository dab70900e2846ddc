"""The rules beside their peers, in one process, through each one's public API. Figures are CPU time."""

import copy
from random import Random

import chess
import chess.pgn
import cozy_chess
import rust_chess

import kibitz
from benchmarks.timing import DATA, best_of
from kibitz.games.chess import Position, is_compiled, pgn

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


def real_positions():
    """Each position of the real games once, so that no cache is warmer than a real job would leave it."""
    rng, games, ours, theirs = Random(0), list(real_games()), [], []
    for sans in games:
        position = Position()
        for san in sans:
            move = position.parse(san)
            ours.append((position, move, rng.choice(list(position.piece_map())), rng.randrange(2)))
            position = position.play(move)
    # In a pass of their own: mixed in memory with the other library's objects, both are slower to reach.
    for sans in games:
        board = chess.Board()
        for san in sans:
            *_, square, seat = ours[len(theirs)]
            theirs.append((board.copy(stack=False), board.push_san(san), chess.parse_square(square), seat == 0))
    return ours, theirs


# Ours, then python-chess's. Each is an expression in a position p, a move m, an occupied square s and a side c.
QUESTIONS = {
    "is_checkmate": ["p.is_checkmate()"] * 2,
    "is_stalemate": ["p.is_stalemate()"] * 2,
    "piece_map": ["p.piece_map()"] * 2,
    "king": ["p.king(c)"] * 2,
    "checkers": ["p.checkers()"] * 2,
    "attacks": ["p.attacks(s)"] * 2,
    "attacks, listed": ["list(p.attacks(s))"] * 2,
    "attackers": ["p.attackers(c, s)"] * 2,
    "is_pinned": ["p.is_pinned(s)", "p.is_pinned(p.color_at(s), s)"],
    "has_kingside_castling_rights": ["p.has_kingside_castling_rights(c)"] * 2,
    "has_queenside_castling_rights": ["p.has_queenside_castling_rights(c)"] * 2,
    "is_capture": ["p.is_capture(m)"] * 2,
    "is_castling": ["p.is_castling(m)"] * 2,
    "is_en_passant": ["p.is_en_passant(m)"] * 2,
    "gives_check": ["p.gives_check(m)"] * 2,
    "mirror": ["p.mirror()"] * 2,
}


def bench_questions():
    def asking(question, cases):
        """The question stands in the loop itself, since a call around it would cost as much as it does."""
        return eval(f"lambda: [{question} is None for p, m, s, c in cases]", {"cases": cases})

    ours, theirs = real_positions()
    compare("the loop alone", len(ours), asking("p", theirs), asking("p", ours))
    for name, (our_question, their_question) in QUESTIONS.items():
        compare(name, len(ours), asking(their_question, theirs), asking(our_question, ours))


def checked_board(pieces, turn):
    """What Position.from_piece_map does, which includes judging the position."""
    board = chess.Board(None)
    board.set_piece_map(pieces)
    board.turn = turn
    return board.is_valid()


def bench_positions_as_text():
    lines = (DATA / "tactics/wac.epd").read_text().splitlines()
    ours, theirs = list(map(Position.from_epd, lines)), list(map(chess.Board.from_epd, lines))
    fens = [position.fen() for position, _ in ours]
    our_maps = [(position.piece_map(), position.turn) for position, _ in ours]
    their_maps = [(board.piece_map(), board.turn) for board, _ in theirs]
    works = {
        "from_fen": (lambda: list(map(chess.Board, fens)), lambda: list(map(Position.from_fen, fens))),
        "fen": (lambda: [board.fen() for board, _ in theirs], lambda: [position.fen() for position, _ in ours]),
        "from_epd": (lambda: list(map(chess.Board.from_epd, lines)), lambda: list(map(Position.from_epd, lines))),
        "epd": (lambda: [b.epd(ops) for b, ops in theirs], lambda: [p.epd(ops) for p, ops in ours]),
        "from_piece_map": (
            lambda: [checked_board(pieces, turn) for pieces, turn in their_maps],
            lambda: [Position.from_piece_map(pieces, turn=turn) for pieces, turn in our_maps],
        ),
    }
    for name, pair in works.items():
        compare(name, len(lines), *pair)


def bench_numbered_lines():
    games = list(pgn.read(DATA / "pgn/twic-232games.pgn"))
    ours = [record.mainline() for record in games]
    theirs = [[chess.Move.from_uci(str(move)) for move in moves] for moves in ours]
    compare(
        "variation_san, by the move",
        sum(map(len, ours)),
        lambda: list(map(chess.Board().variation_san, theirs)),
        lambda: list(map(Position().variation_san, ours)),
    )


def compare(work, units, theirs, ours):
    their_s, our_s = best_of(theirs, ours)
    print(f"{work}: python-chess {their_s / units * 1e9:,.0f} ns, kibitz {our_s / units * 1e9:,.0f} ns", end=" ")
    print(f"({their_s / our_s:.1f}x)")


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
    bench_questions()
    bench_positions_as_text()
    bench_numbered_lines()
    bench_line("whole line", None)
    bench_line("k = 5", 5)
    bench_long_game()
