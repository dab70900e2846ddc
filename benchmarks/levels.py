"""Rates chess levels 1 to 7, and counts their bad habits. Usage: python -m benchmarks.levels [GAMES]

Each level plays the one above, and unless it is too weak, Stockfish at a UCI_Elo that follows its results. The ratings
are those that best fit all the games. python-chess judges the habits.
"""

import sys
from bisect import bisect
from collections import Counter, defaultdict
from random import Random

import chess
from chess.engine import Limit

from benchmarks.stockfish import open_stockfish
from kibitz import new_game
from kibitz.computer import choose_move

# Stockfish 15.1 settles on its move at this depth, however long it goes on to think.
DEPTHS_BY_ELO = {1350: 1, 1500: 2, 1700: 4, 1900: 6, 2100: 8, 2200: 10}
ELOS = list(DEPTHS_BY_ELO)
MOST_PLIES = 300
FITTING_ROUNDS = 30
WON_ENDINGS = {
    "queen": "8/8/8/4k3/8/8/8/KQ6 w - - 0 1",
    "rook": "8/8/8/4k3/8/8/8/KR6 w - - 0 1",
    "two bishops": "8/8/8/4k3/8/8/8/KBB5 w - - 0 1",
    "pawn": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    "pawns": "8/5pk1/6p1/8/P7/6P1/5PK1/8 w - - 0 1",
}

rng, habits, openings = Random(0), defaultdict(Counter), defaultdict(list)


def kibitz_at(level, nodes=1_000_000):
    def choose(game, board):
        move = chess.Move.from_uci(choose_move(game, level, nodes=nodes, seed=rng.getrandbits(32)))
        habits[level].update(moves=1, shuffles=is_shuffle(board, move), queens=gives_queen_away(board, move))
        return move

    return choose


def stockfish_at(stockfish, elo=None):
    options = {"UCI_LimitStrength": True, "UCI_Elo": elo} if elo else {"UCI_LimitStrength": False}
    return lambda game, board: stockfish.play(board, Limit(depth=DEPTHS_BY_ELO.get(elo, 12)), options=options).move


def is_shuffle(board, move):
    """Takes a man that is in no danger straight back, while the opponent still has pieces."""
    before = board.move_stack[-2] if len(board.move_stack) > 1 else chess.Move.null()
    is_return = move == chess.Move(before.to_square, before.from_square) and not board.is_capture(move)
    is_contest = chess.popcount(board.occupied_co[not board.turn] & ~board.pawns) > 2
    return is_return and is_contest and not board.is_attacked_by(not board.turn, move.from_square)


def gives_queen_away(board, move):
    """Leaves a queen that was safe to be taken for nothing, or by a pawn, knight or bishop."""
    after, queens = board.copy(stack=False), board.pieces(chess.QUEEN, board.turn)
    if board.is_check() or any(board.is_attacked_by(not board.turn, queen) for queen in queens):
        return False
    if board.piece_type_at(move.to_square) == chess.QUEEN or move.promotion:
        return False
    after.push(move)
    return any(
        after.piece_type_at(reply.from_square) < chess.ROOK or not after.is_attacked_by(board.turn, reply.to_square)
        for reply in after.generate_legal_captures(to_mask=after.pieces_mask(chess.QUEEN, board.turn))
    )


def played(white, black, fen=chess.STARTING_FEN):
    game, board = new_game("chess", fen=fen), chess.Board(fen)
    while not game.outcome and not board.is_repetition() and not board.is_fifty_moves() and game.ply < MOST_PLIES:
        board.push((white, black)[game.turn](game, board))
        game.play(board.peek().uci())
    return game


def points(level, opponent, seat):
    game = played(*(kibitz_at(level), opponent)[:: -1 if seat else 1])
    openings[level].append(tuple(game.history[seat:6:2]))
    return {seat: 1, 1 - seat: 0, None: 0.5}[game.outcome and game.outcome.winner]


def performance(results):
    """The rating at which these points against these ratings are to be expected."""

    def expected(rating):
        return sum(1 / (1 + 10 ** ((other - rating) / 400)) for other, _ in results)

    return bisect(range(-1000, 4000), sum(won for _, won in results), key=expected) - 1000


def against_stockfish(level, stockfish, games, guess):
    results = []
    for number in range(games):
        rating = performance([(guess, 0.5), (guess, 0.5), *results])
        elo = min(ELOS, key=lambda elo: abs(elo - rating))
        results.append((elo, points(level, stockfish_at(stockfish, elo), number % 2)))
    return results


def rate(stockfish, games):
    ladder, direct, ratings = {}, defaultdict(list), {7: ELOS[-1]}
    for level in range(7, 0, -1):
        if level < 7:
            ladder[level] = [points(level, kibitz_at(level + 1), number % 2) for number in range(games)]
            ratings[level] = performance([(ratings[level + 1], won) for won in [0.5, *ladder[level]]])
        if ratings.get(level + 1, ELOS[-1]) > ELOS[0]:
            direct[level] = against_stockfish(level, stockfish, games, ratings[level])
            ratings[level] = performance(direct[level])
    for _ in range(FITTING_ROUNDS):
        for level in ratings:
            upwards = [(ratings[level + 1], won) for won in ladder.get(level, [])]
            downwards = [(ratings[level - 1], 1 - won) for won in ladder.get(level - 1, [])]
            ratings[level] = performance(direct[level] + upwards + downwards)
    for level, rating in ratings.items():
        alone = f", or {performance(direct[level])} by Stockfish alone" if direct[level] else ""
        share = f"; it scores {1 - sum(ladder[level - 1]) / games:.0%} against the one below" if level > 1 else ""
        print(f"level {level}: rated {rating}{alone}{share}", flush=True)


def main(games=40):
    with open_stockfish() as stockfish:
        rate(stockfish, int(games))
        for level, counts in sorted(habits.items()):
            shuffles, queens = (1000 * counts[name] / counts["moves"] for name in ("shuffles", "queens"))
            variety = f"{len(set(openings[level]))} ways to make its first three moves in {len(openings[level])} games"
            print(f"level {level}: {shuffles:.1f} shuffles and {queens:.1f} queens given in 1,000 moves; {variety}")
        for level in (1, 8):
            for name, fen in WON_ENDINGS.items():
                game = played(kibitz_at(level, 100_000), stockfish_at(stockfish), fen)
                result = game.outcome.reason if game.outcome else "no result"
                print(f"level {level} against Stockfish, {name} up: {result} after {game.ply} plies", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
