"""What lichess-bot and cli-chess rely on, beyond a plain game."""

import secrets

import pytest

from tests.support.client import Caller, Guest
from tests.support.lichess import FOOLS_MATE, Client, Game, error, until


def test_after_a_restart_a_bots_first_engine_may_move_before_a_second_is_started(own_server):
    ada, bot = Client(own_server), Client(own_server, bot=True)
    thinking, waiting = Game(ada, bot).play("e2e4"), Game(ada, bot)
    own_server.kill()
    own_server.start()
    events = bot.events()
    assert next(events)["game"]["id"] == waiting.id
    thinking.play("e7e5")
    resumed = next(events)["game"]
    assert (resumed["id"], resumed["isMyTurn"]) == (thinking.id, False)


@pytest.mark.parametrize("spelt", [str.lower, str.title])
def test_a_guest_with_a_bots_name_is_never_taken_for_the_bot(server, spelt):
    name = f"Robbie{secrets.randbelow(10**9)}"
    guest, bot = Guest(server, spelt(name)), Client(server, bot=True, name=name)
    events, made = bot.events(), guest.challenge(opponent=name, seat=0)
    challenger = until(events, "challenge")["challenge"]["challenger"]
    bot.challenges.accept(made["id"])
    opponent, full = until(events, "gameStart")["game"]["opponent"], bot.full(made["id"])
    assert {challenger["name"], opponent["username"], full["white"]["name"]} == {f"{spelt(name)} (guest)"}
    assert full["black"]["name"] == name


def test_an_offer_that_is_not_made_is_refused_and_one_sent_twice_is_not(ada, bot):
    game = Game(ada, bot, rated=True).play("e2e4 e7e5")
    assert error(ada.act(game.id, "takeback/yes")) == 400
    assert [ada.act(game.id, "draw/yes").status_code for _ in range(2)] == [200, 200]
    assert error(ada.act(game.id, "draw/no")) == 400
    assert [bot.act(game.id, "draw/no").status_code for _ in range(2)] == [200, 200]
    assert error(ada.act(game.id, "draw/yes")) == 400


def test_the_links_that_clients_print_lead_to_the_game(server, ada, bot):
    game = Game(ada, bot)
    (ongoing,) = ada.games.get_ongoing()
    links = [game.id, ongoing["fullId"], f"{game.id}/white", f"{game.id}/black"]
    pages = [Caller(server).get(f"/{link}").headers["location"] for link in links]
    assert pages == [f"/t/{game.id}"] * 3 + [f"/t/{game.id}?side=1"]
    assert [Caller(server).get(path).status_code for path in ("/nosuchid", "/leaderboards")] == [404, 200]
    assert ongoing["secondsLeft"] > 14 * 24 * 3600


def test_a_user_has_every_count(server, ada, bot):
    Game(ada, bot).play(FOOLS_MATE)
    Game(ada, Client(server)).play(FOOLS_MATE)
    ada.games.import_game(f'[Event "{ada.name}"]\n\n1. e4 *')
    counts = [viewer.users.get_public_data(ada.name)["count"] for viewer in (bot, ada)]
    assert [(each["all"], each["import"], each["bookmark"], each["me"]) for each in counts] == [
        (2, 1, 0, 1),
        (2, 1, 0, 0),
    ]
