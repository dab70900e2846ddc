"""The server needs no word of a new game, and takes none for chess because of a likeness."""

import sys
from pathlib import Path

import pytest

from tests.support import archive
from tests.support.client import Account, Caller, Guest, Match, refusal
from tests.support.other_games import CUTS
from tests.support.server import Server
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("other games")
    command = folder / "kibitz"
    root = Path(__file__).parents[3]
    command.write_text(
        f'#!/bin/sh\nPYTHONPATH="$PYTHONPATH:{root}" exec "{sys.executable}" -m tests.support.other_games "$@"\n'
    )
    command.chmod(0o700)
    with Server(folder, command=command) as running:
        yield running


def test_a_new_game_with_long_moves_and_a_fen_option_is_played_rated_and_archived(server):
    match = Match(
        server, "reeds", players=[Account(server), Account(server)], rated=True, options={"size": 6, "fen": "Wicken"}
    )
    for version, player in enumerate(match.players):
        player.act(match.id, "move", move=CUTS[2], version=version).raise_for_status()
    winner = match.players[1]
    assert winner.read(f"/v1/players/{winner.name}")["ratings"]["reeds"]["rating"] == 1662
    assert [game["id"] for game in archive.search(winner, game="reeds")["games"]] == [match.id]


def test_a_chess_variant_stays_out_of_the_explorer_pgn_and_the_lichess_api(server):
    match = Match(server, "forced_capture")
    match.play("f3 e5 g4 Qh4")
    player = match.players[0]
    assert archive.search(player, game="forced_capture")["total"] == 1
    assert archive.search(player, fen=archive.after("f3").fen())["total"] == 0
    assert refusal(player.get(f"{match.path}/pgn")) == (409, "not_allowed")
    assert Caller(server).get(f"/game/export/{match.id}").status_code == 404


def test_the_computer_keeps_to_a_variants_rules(server):
    player = Guest(server)
    poisoned_pawn = "3qk3/8/8/8/3P4/4P3/8/4K3 b - - 0 1"
    table = player.open("forced_capture", options={"fen": poisoned_pawn}, computer=3, seat=0)
    assert eventually(lambda: player.read(f"/v1/tables/{table['id']}")["moves"]) == ["Qxd4"]
