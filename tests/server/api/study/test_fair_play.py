import pytest

from kibitz import new_game
from tests.support.client import Account, Caller, Guest, Match, refusal
from tests.support.school import SchoolClass
from tests.support.server import Server
from tests.support.tournament import Event
from tests.support.waiting import eventually

BARRED = 403, "fair_play"
CLOCK = {"initial_s": 600}
ODD = "a3 h6 Ra2 Rh7 h3 a6 Rh2 Ra7 b3 g6"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Of its own, since a game left open here bars positions for everyone."""
    folder = tmp_path_factory.mktemp("fair")
    with Server(folder, rate_limits="off", engine=folder / "missing") as running:
        yield running


@pytest.fixture
def rated(server):
    matches = []

    def begin(moves, game="chess", players=None, **terms):
        matches.append(Match(server, game, players=players or [Account(server), Account(server)], rated=True, **terms))
        matches[-1].play(moves)
        return matches[-1]

    yield begin
    for match in matches:
        match.players[0].act(match.id, "resign")


def ask(caller, moves="", game="chess", **options):
    reply = caller.post("/v1/analysis", game=game, options=options, moves=moves.split(), effort=1, lines=1)
    return 200 if reply.is_success else refusal(reply)


def after(moves):
    game = new_game("chess")
    for move in moves.split():
        game.play(move)
    return game.position


def test_an_engine_that_does_not_work_is_warned_of_at_start_up(server):
    assert server.log.startswith("kibitz: warning: cannot start the engine")


def test_a_player_on_the_clock_gets_no_help_until_the_game_ends(server, rated):
    ada = Account(server)
    open_game, ended = ada.open(computer=1, seat=0), ada.open(computer=1, seat=0)
    ada.act(ended["id"], "resign")
    match = rated("e4 e5", players=[ada, Account(server)], clock=CLOCK)
    assert ask(ada, game="connect4") == BARRED
    assert refusal(ada.post(f"/v1/tables/{open_game['id']}/hint")) == BARRED
    assert refusal(ada.post("/v1/tables", game="gomoku", computer=1)) == BARRED
    assert refusal(ada.act(ended["id"], "offer_rematch")) == BARRED
    assert ada.request("POST", "/api/challenge/ai", data={"level": 1}).status_code == 403
    ada.act(match.id, "resign")
    assert ask(ada, game="connect4") == 200


def test_recent_positions_and_the_next_are_barred_to_all_however_they_are_reached(server, rated):
    match, nobody = rated(ODD, clock={"days_per_move": 1}), Caller(server)
    plies = ODD.split()
    assert [ask(nobody, " ".join(plies[:count])) for count in (4, 5, 10)] == [200, BARRED, BARRED]
    assert ask(nobody, "h3 a6 Rh2 Ra7 b3 g6 a3 h6 Ra2 Rh7") == BARRED
    assert [ask(nobody, f"{ODD} {more}") for more in ("e4", "e4 e5")] == [BARRED, 200]
    assert ask(nobody, fen=after(f"{ODD} Nf3").mirror().fen()) == BARRED
    assert ask(nobody, game="chess960", fen=after(ODD).fen()) == BARRED
    assert (
        refusal(Guest(server).post("/v1/tables", game="chess", computer=8, options={"fen": after(ODD).fen()})) == BARRED
    )
    assert ask(match.players[0], "d4") == 200
    match.play("e4 e5")
    assert [ask(nobody, moves) for moves in (f"{ODD} e4 e5", " ".join(plies[:5]))] == [BARRED, 200]


def test_given_moves_are_barred_in_a_computer_game_and_in_its_rematch(server, rated):
    friend, terms = Guest(server), {"computer": 1, "seat": 0, "moves": ODD.split()}
    ended = friend.open(**terms)
    friend.act(ended["id"], "resign")
    match = rated(ODD)
    assert refusal(friend.post("/v1/tables", game="chess", **terms)) == BARRED
    assert refusal(friend.act(ended["id"], "offer_rematch")) == BARRED
    assert refusal(friend.post("/v1/tables", game="chess", computer=1, moves=["e5"])) == (422, "illegal_move")
    match.players[0].act(match.id, "resign")
    assert friend.act(ended["id"], "offer_rematch").is_success


def test_a_review_is_barred_if_its_game_came_one_move_on_by_another_road(server, rated):
    rated(ODD)
    copied = Match(server)
    copied.play("e4 h6 a3 a6 Ra2 Rh7 h3 Ra7 Rh2 g6 b3 e5 d4")
    copied.players[0].act(copied.id, "resign")
    assert refusal(copied.players[0].post(f"{copied.path}/review")) == BARRED


def test_games_that_share_their_first_two_moves_bar_nothing_unless_they_were_set_up(server):
    early, players = "a3 h6 Ra2 Rh7", [Account(server), Account(server)]
    live = Match(server, players=players, rated=True, clock=CLOCK)
    fen, reviewed = live.play(early)["view"]["fen"], Match(server)
    reviewed.play(f"{early} Nc3 Nc6")
    pupil = reviewed.players[0]
    pupil.act(reviewed.id, "resign").raise_for_status()
    assert pupil.post(f"{reviewed.path}/review").status_code == 202
    assert refusal(pupil.post("/v1/analysis", game="chess", options={"fen": fen})) == BARRED
    players[0].act(live.id, "resign").raise_for_status()


def test_openings_and_friendly_games_bar_nothing(server, rated):
    rated("e4 c5 Nf3 d6", clock=CLOCK)
    friendly = Match(server, clock=CLOCK)
    friendly.play(ODD)
    assert {ask(friendly.players[0], moves) for moves in ("", "e4 c5", "e4 c5 Nf3 d6 d4", ODD)} == {200}


def test_a_line_game_is_barred_after_its_first_moves_and_in_a_mirror(server, rated):
    rated("1 2 1 2", "connect4")
    asked = {"": 200, "1 2 1": 200, "1 2 1 2": BARRED, "7 6 7 6 3": BARRED, "1 2 1 2 3 3": 200}
    assert {moves: ask(Caller(server), moves, "connect4") for moves in asked} == asked


def test_a_bot_may_ask_about_other_positions_as_it_plays(server, rated):
    bot = Account(server)
    bot.request("POST", "/api/bot/account/upgrade").raise_for_status()
    rated(ODD, players=[bot, Account(server)], clock=CLOCK)
    assert (ask(bot, "d4"), ask(bot, ODD)) == (200, BARRED)


def test_an_unrated_tournament_game_counts_and_so_does_lesson_mode(server):
    school = SchoolClass(server)
    lesson = {"off": ["engine"], "minutes": 5}
    school.teacher.request("PUT", f"/v1/organiser/groups/{school.id}/lesson", json=lesson).raise_for_status()
    assert (ask(school.pupils[0]), ask(school.teacher)) == ((403, "forbidden"), 200)
    school.teacher.request("DELETE", f"/v1/organiser/groups/{school.id}/lesson")
    event = Event(school.teacher, group=school.id, rounds=1, rated=False, clock=CLOCK)
    event.join(*school.pupils)
    pairing = event.pair()["pairings"][0]
    assert ask(school.pupils[0]) == BARRED
    event.play(pairing, school.pupils)
    assert ask(school.pupils[0]) == 200


def test_the_computer_tells_a_relay_nothing_and_waits_only_as_its_clock_allows(server, rated):
    """Each table is a move from letting the computer mate, and one move in thirty would find that by chance."""
    friend, start = Guest(server), {"fen": after("a3 e5 f3 h6").fen()}
    timed = [friend.open(options=start, computer=8, seat=0, clock={"initial_s": 10}) for _ in range(6)]
    untimed = friend.open(options=start, computer=8, seat=0)
    match = rated("a3 e5 f3 h6 g4")

    def reply(table):
        return friend.read(f"/v1/tables/{table['id']}")["moves"][1:]

    def relay(*tables):
        """Waits for the reply at the last."""
        for table in tables:
            friend.act(table["id"], "move", move="g4", version=0).raise_for_status()
        eventually(lambda: reply(tables[-1]))

    relay(*timed[1:])
    relay(untimed, timed[0])
    assert reply(untimed) == []
    match.players[0].act(match.id, "resign")
    assert eventually(lambda: reply(untimed)) == ["Qh4#"]
    assert [reply(table) for table in timed].count(["Qh4#"]) < len(timed) - 1
