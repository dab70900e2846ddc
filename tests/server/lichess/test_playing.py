from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from random import Random

import chess
import pytest

from tests.support.client import Guest
from tests.support.lichess import FOOLS_MATE, Client, Game, error, refused, until

CASTLES = "r3k2r/1P4pp/8/8/8/8/6PP/R3K2R w KQkq - 0 1"
KING_BESIDE_ROOK = "6kr/6pp/8/8/8/8/6PP/6KR w Hh - 0 1"


def play_out(client, game_id, seed):
    """As a client does: it builds its board from the stream alone, and stops when the stream does."""
    rng, stream = Random(seed), client.play.stream_game_state(game_id)
    full = next(stream)
    start = chess.STARTING_FEN if full["initialFen"] == "startpos" else full["initialFen"]
    state = full["state"]
    while True:
        board = chess.Board(start, chess960=full["variant"]["name"] == "Chess960")
        for move in state["moves"].split():
            board.push_uci(move)
        if state["status"] == "started" and board.turn == (full["white"].get("name") == client.name):
            client.play.make_move(
                game_id, max(board.legal_moves, key=lambda m: rng.random() + board.is_zeroing(m)).uci()
            )
        if (later := next(stream, None)) is None:
            return state, board
        state = later


@pytest.mark.parametrize(("variant", "bot_is_white"), [("standard", True), ("standard", False), ("chess960", True)])
def test_a_person_and_a_bot_play_a_whole_game_and_agree_on_its_end(ada, bot, variant, bot_is_white):
    game = Game(*((bot, ada) if bot_is_white else (ada, bot)), variant=variant, clock_limit=600, clock_increment=1)
    with ThreadPoolExecutor() as pool:
        (state, board), (other, _) = pool.map(play_out, (ada, bot), [game.id] * 2, (1, 2))
    assert state == other
    expected = "mate" if board.is_checkmate() else "stalemate" if board.is_stalemate() else "draw"
    assert (state["status"], board.ply() > 4) == (expected, True)


def test_the_stream_gives_the_whole_game_then_each_move_and_closes_after_the_last(ada, bot):
    game = Game(ada, bot, clock_limit=300, clock_increment=3)
    stream = bot.play.stream_game_state(game.id)
    full = next(stream)
    assert full.pop("createdAt").year >= 2024
    assert full["state"].pop("expiration")["millisToMove"] >= 30_000
    assert full == {
        "type": "gameFull",
        "id": game.id,
        "variant": {"key": "standard", "name": "Standard", "short": "Std"},
        "speed": "blitz",
        "perf": {"name": "Blitz"},
        "rated": False,
        "white": {"id": ada.name, "name": ada.name, "title": None, "rating": 1500, "provisional": True},
        "black": {"id": bot.name, "name": bot.name, "title": "BOT", "rating": 1500, "provisional": True},
        "initialFen": "startpos",
        "clock": {"initial": 300_000, "increment": 3000},
        "state": {"type": "gameState", "moves": "", "status": "started"}
        | {"wtime": 300_000, "btime": 300_000, "winc": 3000, "binc": 3000},
    }
    states = [game.play(move) and next(stream) for move in FOOLS_MATE.split()]
    assert [state["status"] for state in states] == ["started"] * 3 + ["mate"]
    assert (states[-1]["moves"], states[-1]["winner"]) == (FOOLS_MATE, "black")
    assert list(stream) == []
    assert [line["state"]["status"] for line in ada.play.stream_game_state(game.id)] == ["mate"]


@pytest.mark.parametrize(("days", "left_ms"), [(None, 2147483647), (2, 2 * 86_400_000)])
def test_a_game_without_a_running_clock_still_has_clock_values(ada, bot, days, left_ms):
    full = ada.full(Game(ada, bot, days=days).id)
    assert (full["speed"], full.get("daysPerTurn"), "clock" in full) == ("correspondence", days, False)
    assert [full["state"][name] for name in ("wtime", "btime", "winc", "binc")] == [left_ms, left_ms, 0, 0]


@pytest.mark.parametrize("castling", ["e1g1", "e1h1"])
def test_standard_castling_is_taken_either_way_and_told_as_the_kings_two_squares(ada, bot, castling):
    game = Game(ada, bot).play(f"e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 {castling}")
    assert bot.state(game.id)["moves"].endswith("f8c5 e1g1")


def test_from_a_custom_start_castling_is_told_as_king_takes_rook_and_pawns_promote(ada, bot):
    game = Game(ada, bot, position=CASTLES).play("e1c1 e8h8 b7a8n")
    full = bot.full(game.id)
    assert (full["variant"]["name"], full["initialFen"]) == ("From Position", CASTLES)
    assert full["state"]["moves"] == "e1a1 e8h8 b7a8n"


def test_black_may_move_first_from_a_custom_start(ada, bot):
    game = Game(ada, bot, variant="fromPosition", position=CASTLES.replace(" w ", " b "))
    assert [each["isMyTurn"] for each in bot.games.get_ongoing() + ada.games.get_ongoing()] == [True, False]
    bot.play.make_move(game.id, "e8g8")


def test_a_move_that_is_illegal_out_of_turn_or_a_strangers_is_refused(server, ada, bot):
    game = Game(ada, bot)
    assert refused(ada.play.make_move, game.id, "e2e5")[0] == 400
    assert refused(ada.play.make_move, game.id, "e4")[0] == 400
    assert refused(bot.play.make_move, game.id, "e7e5")[0] == 400
    assert refused(Client(server).play.make_move, game.id, "e2e4")[0] == 404
    assert refused(ada.play.make_move, "nosuchid", "e2e4")[0] == 404
    assert refused(game.play(FOOLS_MATE).white.play.make_move, game.id, "a2a3")[0] == 400


def test_a_retried_move_succeeds_and_plays_once_whatever_has_happened_since(ada, bot):
    game = Game(bot, ada)
    with ThreadPoolExecutor(8) as pool:
        assert {reply.status_code for reply in pool.map(lambda _: bot.act(game.id, "move/f2f3"), range(8))} == {200}
    ada.play.make_move(game.id, "e7e5")
    bot.play.make_move(game.id, "f2f3")
    for client, move in [(bot, "g2g4"), (ada, "d8h4"), (ada, "d8h4"), (bot, "g2g4")]:
        client.play.make_move(game.id, move)
    assert bot.state(game.id)["moves"] == FOOLS_MATE


def test_castling_that_reads_as_a_kings_move_is_repeated_only_by_a_player_who_saw_the_reply(ada, bot):
    game = Game(bot, ada, variant="chess960", position=KING_BESIDE_ROOK).play("g1h1 h7h6")
    assert refused(bot.play.make_move, game.id, "g1h1")[0] == 400
    stream = bot.play.stream_game_state(game.id)
    assert next(stream)["state"]["moves"] == "g1h1 h7h6"
    bot.play.make_move(game.id, "g1h1")
    assert next(stream)["moves"] == "g1h1 h7h6 g1h1"


def test_a_flag_falls_while_both_are_silent(ada, bot):
    stream = bot.play.stream_game_state(Game(ada, bot, clock_limit=1, clock_increment=0).play("e2e4 e7e5").id)
    *_, last = stream
    assert (last["status"], last["winner"], last["wtime"]) == ("outoftime", "black", timedelta(0))


def test_a_draw_is_offered_declined_and_accepted(ada, bot):
    game = Game(ada, bot)
    assert refused(ada.board.offer_draw, game.id) == (400, "a draw can be offered once everyone has moved")
    assert "wdraw" not in game.play("e2e4 e7e5").white.state(game.id)
    ada.board.offer_draw(game.id)
    assert bot.state(game.id)["wdraw"]
    assert bot.act(game.id, "draw/no").json() == {"ok": True}
    assert "wdraw" not in game.play("g1f3").white.state(game.id)
    bot.act(game.id, "move/b8c6?offeringDraw=True").raise_for_status()
    assert ada.state(game.id)["bdraw"]
    ada.board.accept_draw(game.id)
    assert ada.state(game.id)["status"] == "draw"


def test_a_draw_offered_with_a_move_is_on_the_first_state_that_has_the_move(ada, bot):
    game = Game(ada, bot).play("e2e4 e7e5 g1f3")
    stream = ada.play.stream_game_state(game.id)
    next(stream)
    assert error(bot.act(game.id, "move/a7a1?offeringDraw=true")) == 400
    assert "bdraw" not in ada.state(game.id)
    bot.act(game.id, "move/b8c6?offeringDraw=true").raise_for_status()
    assert next(state for state in stream if state["moves"].endswith("b8c6")).get("bdraw")


def test_a_bot_accepts_a_draw_by_offering_one_with_a_legal_move(ada, bot):
    game = Game(ada, bot).play("e2e4 e7e5 g1f3")
    ada.board.offer_draw(game.id)
    assert error(bot.act(game.id, "move/a7a1?offeringDraw=true")) == 400
    assert [bot.act(game.id, "move/b8c6?offeringDraw=true").status_code for _ in range(2)] == [200, 200]
    assert bot.state(game.id)["status"] == "draw"


@pytest.mark.parametrize(("last_move", "claim"), [("", "move/f6g8?offeringDraw=true"), ("f6g8", "draw/yes")])
def test_an_offer_of_a_draw_claims_a_repetition(ada, bot, last_move, claim):
    game = Game(ada, bot).play(f"g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 {last_move}")
    (ada if last_move else bot).act(game.id, claim).raise_for_status()
    assert ada.state(game.id)["status"] == "draw"


def test_a_takeback_returns_to_the_askers_turn_and_the_move_may_be_played_again(ada, bot):
    game = Game(ada, bot).play("e2e4 e7e5 g1f3 b8c6")
    ada.board.offer_takeback(game.id)
    assert bot.state(game.id)["wtakeback"]
    bot.act(game.id, "takeback/yes").raise_for_status()
    assert bot.state(game.id)["moves"] == "e2e4 e7e5"
    assert game.play("g1f3").black.state(game.id)["moves"] == "e2e4 e7e5 g1f3"


@pytest.mark.parametrize(("moves", "ending"), [("e2e4", ("aborted", None)), ("e2e4 e7e5", ("resign", "black"))])
def test_resigning_aborts_until_both_have_moved(ada, bot, moves, ending):
    game = Game(ada, bot).play(moves)
    ada.play.resign_game(game.id)
    state = bot.state(game.id)
    assert (state["status"], state.get("winner")) == ending
    assert refused(bot.play.abort_game, game.id)[0] == 400


def test_leaving_and_returning_are_told_and_a_new_stream_has_the_whole_game(ada, bot):
    game = Game(ada, bot, clock_limit=60, clock_increment=0).play("e2e4 e7e5")
    staying, leaving = ada.play.stream_game_state(game.id), bot.play.stream_game_state(game.id)
    next(staying), next(leaving)
    leaving.close()
    gone = until(staying, "opponentGone")
    assert (gone["gone"], 20 < gone["claimWinInSeconds"] <= 30) == (True, True)
    assert refused(ada.board.claim_victory, game.id) == (400, "nobody has been away for long enough")
    assert error(ada.act(game.id, "claim-draw")) == 400
    returned = bot.play.stream_game_state(game.id)
    assert next(returned)["state"]["moves"] == "e2e4 e7e5"
    game.play("g1f3")
    assert next(line for line in staying if line.get("gone") is False) == {"type": "opponentGone", "gone": False}


def test_the_computer_answers_at_the_level_asked(ada):
    events = ada.events()
    made = ada.challenges.create_ai(level=2, color="black", clock_limit=60, clock_increment=1)
    assert (made["player"], made["source"], made["turns"], len(made["fullId"])) == ("black", "ai", 0, 12)
    assert next(events)["game"]["opponent"] == {"id": None, "ai": 2, "username": "Computer, level 2"}
    stream = ada.play.stream_game_state(made["fullId"])
    full = next(stream)
    assert full["white"] == {"aiLevel": 2}
    assert len((full["state"]["moves"] or next(stream)["moves"]).split()) == 1


def test_a_guest_challenges_a_bot_through_our_api_and_only_chess_is_told(server, bot):
    guest, events = Guest(server), bot.events()
    other = guest.challenge("connect4", opponent=bot.name)
    assert refused(bot.challenges.accept, other["id"])[0] == 404
    bot.raw.post(f"/v1/challenges/{other['id']}/accept").raise_for_status()
    made = guest.challenge("chess", opponent=bot.name)
    assert next(events)["challenge"]["id"] == made["id"]
    bot.challenges.accept(made["id"])
    assert next(events)["game"]["opponent"] == {"id": guest.id, "username": guest.name}
    assert [each["id"] for each in bot.games.get_ongoing()] == [made["id"]]
    assert refused(bot.full, other["id"])[0] == 404
