from io import StringIO

import chess.pgn
import pytest

from tests.support.client import Caller
from tests.support.lichess import FOOLS_MATE, Client, Game, refused


def test_a_game_is_exported_as_pgn_by_default_and_as_json_on_request(server, ada, bot):
    game = Game(ada, bot, rated=True, clock_limit=300, clock_increment=3).play(FOOLS_MATE)
    reply = Caller(server).get(f"/game/export/{game.id}")
    assert reply.headers["content-type"] == "application/x-chess-pgn; charset=utf-8"
    read = chess.pgn.read_game(StringIO(reply.text))
    wanted = {"GameId": game.id, "Result": "0-1", "TimeControl": "300+3", "Termination": "Normal", "WhiteElo": "1500"}
    wanted |= {"Variant": "Standard", "WhiteTitle" if game.white is bot else "BlackTitle": "BOT"}
    assert wanted.items() <= dict(read.headers).items()
    assert (read.end().board().is_checkmate(), read.next().clock()) == (True, 300)
    assert ada.games.export(game.id, as_pgn=True, tags=False, clocks=False).strip() == "1. f3 e5 2. g4 Qh4# 0-1"

    exported = ada.games.export(game.id)
    assert [exported[key] for key in ("variant", "status", "winner")] == ["standard", "mate", "black"]
    assert (exported["moves"], exported["clocks"][0]) == ("f3 e5 g4 Qh4#", 30_000)
    assert exported["clock"] == {"initial": 300, "increment": 3, "totalTime": 420}
    assert exported["players"]["black"]["ratingDiff"] == int(read.headers["BlackRatingDiff"]) > 0
    assert exported["createdAt"] < exported["lastMoveAt"]


def test_a_players_games_are_filtered_and_ordered(server, ada, bot):
    other = Client(server)
    first = Game(ada, bot, clock_limit=60, clock_increment=0).play(FOOLS_MATE).id
    second = Game(other, ada).play(FOOLS_MATE).id
    ongoing = Game(bot, ada, variant="chess960").id
    began_ms = round(ada.games.export(second)["createdAt"].timestamp() * 1000)

    def ids(**filters):
        return [game["id"] for game in bot.games.export_by_player(ada.name, **filters)]

    assert ids() == [second, first]
    assert ids(ongoing=True, sort="dateAsc") == [first, second, ongoing]
    assert ids(ongoing=True, max=2) == ids(ongoing=True, color="black") == [ongoing, second]
    assert ids(ongoing=True, vs=bot.name) == ids(ongoing=True, perf_type="bullet,chess960") == [ongoing, first]
    assert ids(ongoing=True, finished=False) == [ongoing]
    assert ids(ongoing=True, since=began_ms, until=began_ms) == [second]
    assert ids(ongoing=True, rated=True) == ids(analysed=True) == []
    assert [game["id"] for game in ada.games.export_ongoing_by_player(ada.name)] == [ongoing]
    assert [game["id"] for game in ada.games.export_ongoing_by_player(other.name)] == [second]
    texts = list(ada.games.export_multi(ongoing, "nosuchid", first, as_pgn=True))
    assert [chess.pgn.read_game(StringIO(text)).headers["GameId"] for text in texts] == [ongoing, first]


def test_an_import_is_exported_again_and_its_text_is_private_while_chat_is_off(ada, bot):
    made = ada.games.import_game('[White "Réti"]\n[Result "1-0"]\n\n1. Nf3 { psst } d5 1-0')
    assert made["url"].endswith(made["id"])
    assert all(word in ada.games.export(made["id"], as_pgn=True) for word in ("Réti", "psst"))
    shown = bot.games.export(made["id"])
    assert (shown["moves"], shown["source"], shown["winner"]) == ("Nf3 d5", "import", "white")
    seen = [str(shown), bot.games.export(made["id"], as_pgn=True), *bot.games.export_multi(made["id"], as_pgn=True)]
    assert not any(word in text for text in seen for word in ("Réti", "psst"))


@pytest.mark.parametrize("text", ["1. e4 e4", "1. e4 1-0\n\n1. d4 0-1", " ", '[Variant "Atomic"]\n\n1. e4 *'])
def test_an_import_is_one_legal_game_of_chess(ada, text):
    assert refused(ada.games.import_game, text)[0] == 400
