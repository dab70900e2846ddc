"""Puzzles to set and solve."""

from urllib.parse import urlencode

from tests.support.client import Match
from tests.support.waiting import eventually

# After h6, Re8+ Kh7 Bd3+ is the line. After a6, either rook mates.
TWO_MOVES = "6k1/5ppp/8/8/8/8/5PPP/4RBK1 b - - 0 1,h7h6 e1e8 g8h7 f1d3"
TWO_MATES = "6k1/p4ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1,a7a6 e1e8"
CSV = f"PuzzleId,FEN,Moves,Rating,Themes\na,{TWO_MOVES},1200,short\nb,{TWO_MATES},800,mateIn1\n"
REVIEW_S = 120  # on a busy machine, reviews give way to everything else
FOOLS_MATE = "f3 e5 g4 Qh4#"


def send_file(teacher, group_id, file=CSV, **query):
    path = f"/v1/groups/{group_id}/homework/imports?{urlencode({'name': 'Back rows'} | query)}"
    return teacher.request("POST", path, content=file)


def homework_of(teacher, reply):
    """Its path, and those of its puzzles."""
    path = f"/v1/homework/{reply.raise_for_status().json()['heading']['id']}"
    return path, [f"/v1/puzzles/{each['id']}" for each in teacher.read(path)["puzzles"]]


def attempt(solver, puzzle, moves):
    return solver.post(f"{puzzle}/attempts", moves=moves.split()).raise_for_status().json()


def filed_game(players, moves=FOOLS_MATE, game="chess"):
    """Returns once the archive has it."""
    match = Match(players[0].server, game, players=players)
    match.play(moves)
    eventually(lambda: players[0].get(f"/v1/archive/games/{match.id}").is_success)
    return match


def review_own_games(player):
    player.post("/v1/practice/reviews").raise_for_status()
    eventually(lambda: not player.read("/v1/practice")["games_in_review"], REVIEW_S)
