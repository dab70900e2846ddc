import pytest

from kibitz import new_game
from kibitz.club.club import Club
from kibitz.club.engine.fair_play import require_fair
from kibitz.club.refusals import Unfair
from kibitz.tables import seating
from kibitz.tables.actions import Move, Request
from kibitz.tables.terms import Origin, Terms

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_another_nodes_game_bars_a_review_of_any_game_that_passed_through_it(database, players):
    here, there, game = Club(database), Club(database), new_game("connect4")
    events = seating.open_pairing(Terms("connect4", origin=Origin("tournament", "cup")), *players, 0)
    await database.write(there.host.open_within, "table", events)
    await require_fair(here, None, game, whole=True)
    for ply, move in enumerate("1212"):
        await there.host.act("table", players[ply % 2], Move(move, ply))
    for move in "1212345":
        game.play(move)
    await require_fair(here, None, game)
    with pytest.raises(Unfair):
        await require_fair(here, None, game, whole=True)
    await there.host.act("table", players[0], Request("resign"))
    await require_fair(here, None, game, whole=True)
