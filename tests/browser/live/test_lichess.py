from playwright.sync_api import expect

from tests.support.lichess import Client, Game, until


def test_a_browser_takes_an_open_challenge_by_its_link_and_loses_to_a_berserk_bot(server, ada):
    bot = Client(server, bot=True)
    events, made = bot.events(), bot.challenges.create_open(clock_limit=300, clock_increment=0)
    ada.join(made["urlWhite"])
    bot.challenges.accept(made["id"])
    assert next(events)["game"]["color"] == "black"
    stream = bot.bots.stream_game_state(made["id"])
    assert next(stream)["white"]["name"] == "Ada"
    for plies, (move, reply) in enumerate([("f2f3", "e7e5"), ("g2g4", "d8h4")]):
        expect(ada.moves).to_have_count(2 * plies)
        ada.move_piece(move)
        next(line for line in stream if line.get("moves", "").endswith(move))
        bot.bots.make_move(made["id"], reply)
    ada.sees("Checkmate.")
    assert until(events, "gameFinish")["game"]["winner"] == "black"


def test_a_bots_link_to_blacks_side_shows_black_at_the_foot(server, ada):
    game = Game(Client(server), Client(server, bot=True))
    for side, name in ("white", game.white.name), ("black", game.black.name):
        ada.page.goto(f"{server.url}/{game.id}/{side}")
        expect(ada.page.locator(".near-seat")).to_contain_text(name)
