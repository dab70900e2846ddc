"""Chess games made up for benchmarks. They share openings, as real games do, and then part."""

from pathlib import Path
from random import Random

from kibitz.games.chess import Position, pgn

PLIES = 80
OPENING_PLIES = 12


def write_games(path: Path, numbers: range) -> None:
    with path.open("w") as file:
        file.writelines(pgn.dumps(generated_game(number)) for number in numbers)


def generated_game(number: int) -> pgn.Record:
    rng, position, moves = Random(number), Position(), []
    while len(moves) < PLIES and (legal := position.legal_moves()):
        index = int(rng.expovariate(0.7)) % len(legal) if len(moves) < OPENING_PLIES else rng.randrange(len(legal))
        moves.append(legal[index])
        position = position.play_unchecked(legal[index])
    white, black = rng.sample(range(200), 2)
    tags = {
        "Event": "Generated",
        "Date": f"{rng.randint(1990, 2025)}.{rng.randint(1, 12):02}.{rng.randint(1, 28):02}",
        "Round": str(number),
        "White": f"Player {white}",
        "Black": f"Player {black}",
        "Result": rng.choice(["1-0", "0-1", "1/2-1/2"]),
    }
    return pgn.Record(tags, pgn.Variation(moves))
