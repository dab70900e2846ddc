"""Lists the moves in a PGN file that lose two pawns or more, as Stockfish sees it: blunders.py FILE [NODES]"""

import sys

from kibitz.computer import UciEngine, analyse
from kibitz.games.chess import ChessGame, pgn

BLUNDER_CP = 200
DECIDED_CP = 1000  # to go from mating to a queen up is no blunder

path = sys.argv[1]
nodes = int(sys.argv[2]) if len(sys.argv) > 2 else 100_000


def judge(position, engine):
    """What the position is worth to the side to move, and its best move unless the game is over."""
    game = ChessGame(position)
    if game.outcome:
        return -DECIDED_CP if position.is_checkmate() else 0, None
    [best] = analyse(game, lines=1, nodes=nodes, engine=engine)
    score_cp = best.score_cp if best.mate is None else best.mate * DECIDED_CP
    return max(-DECIDED_CP, min(score_cp, DECIDED_CP)), best.moves[0]


with UciEngine("stockfish") as engine:
    for record in pgn.read(path):
        print(record.tags.get("White", "?"), "-", record.tags.get("Black", "?"))
        if record.error:
            print(f"  not read: {record.error}")
            continue
        score_cp, best = judge(record.start(), engine)
        for step in record.walk():
            reply_cp, reply = judge(step.after, engine)
            lost_cp = score_cp + reply_cp
            if lost_cp >= BLUNDER_CP and step.move is not pgn.NULL_MOVE and best not in (None, str(step.move)):
                played, better = step.before.variation_san([step.move]), step.before.san(best)
                print(f"  {played}?? loses {lost_cp / 100:.1f}; {better} was better")
            score_cp, best = reply_cp, reply
