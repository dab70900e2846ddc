"""Against gacrux's own programs, which share only a TRF file with the adapter."""

import json
import random
import sys
from dataclasses import replace

import pytest
from gacrux.pairingchecker import pairingchecker
from gacrux.tiebreakchecker import tiebreakchecker
from gacrux.tournamentgenerator import tournamentgenerator

from kibitz.tournaments import rounds, tiebreaks
from kibitz.tournaments.standings import standings
from kibitz.tournaments.trf import reading, writing
from tests.support.played_events import RESULTS, disturbed, event, played


@pytest.fixture
def ask(tmp_path, monkeypatch):
    def ask(program, tournament, *flags):
        cover = writing.Cover("Test", None, None, None, {})
        (tmp_path / "in.trf").write_text(writing.write(tournament, standings(tournament), cover))
        monkeypatch.setattr(sys, "argv", ["", "-i", f"{tmp_path}/in.trf", "-o", f"{tmp_path}/out.json", *flags])
        assert program().common_main() in (0, 2)  # 2 is a dead end
        return json.loads((tmp_path / "out.json").read_text())

    return ask


def numbered(tournament, pairs):
    numbers = {None: 0} | {entrant.id: entrant.number for entrant in tournament.entrants}
    return [[numbers[first], numbers[second]] for first, second in pairs]


@pytest.mark.parametrize(("seed", "players"), list(enumerate([6, 7, 10, 15, 22])))
def test_the_checker_pairs_our_file_as_we_do(ask, seed, players):
    luck = random.Random(seed)
    tournament = event("swiss", players, rounds=5)
    for _ in range(5):
        tournament = disturbed(tournament, luck)
        answer = ask(pairingchecker, tournament, "-p", "-m", "dutch")["pairingResult"]
        assert answer["rules"] == "2026-02-01"
        assert answer["pairs"] == numbered(tournament, rounds.next_round(tournament) or [])
        pairs = rounds.next_round(tournament, allow_repeats=True)
        tournament = played(tournament, pairs, luck.choices(RESULTS, k=len(pairs)))


def test_the_quick_way_through_a_large_second_round_changes_nothing(ask):
    tournament = played(event("swiss", 100, rounds=7), results=["1-0", "0-1", "1/2-1/2"] * 16 + ["1-0", "1/2-1/2"])
    answer = ask(pairingchecker, tournament, "-p", "-m", "dutch")["pairingResult"]
    assert answer["pairs"] == numbered(tournament, rounds.next_round(tournament))


@pytest.mark.parametrize(("format", "flag"), [("swiss", "-s"), ("round_robin", "-p")])
@pytest.mark.parametrize("seed", range(3))
def test_the_checker_ranks_our_file_as_we_do(ask, format, flag, seed):
    luck = random.Random(seed)
    codes = tuple(luck.sample(tiebreaks.offered(format), k=len(tiebreaks.offered(format))))
    tournament = event(format, 11 + seed, rounds=5, tiebreaks=codes)
    while tournament.round < rounds.planned(tournament):
        tournament = disturbed(tournament, luck)
        pairs = rounds.next_round(tournament, allow_repeats=True)
        tournament = played(tournament, pairs, luck.choices(RESULTS, k=len(pairs)))
    answer = ask(tiebreakchecker, tournament, flag, "-t", "PTS", *codes)["tiebreakResult"]
    assert answer["rules"] == "2026-03-01"
    theirs = {
        tournament.entrants[row["cid"] - 1].id: [row["rank"], *(float(value or 0) for value in row["tiebreakScore"])]
        for row in answer["competitors"]
    }
    assert {row.entrant: [row.rank, row.points, *row.tiebreaks.values()] for row in standings(tournament)} == theirs


@pytest.mark.parametrize(("number", "players"), [(0, 13), (1, 24)])  # Black starts the odd numbers
def test_we_pair_a_generated_event_as_it_was_paired(tmp_path, monkeypatch, number, players):
    file = tmp_path / "made.trf"
    monkeypatch.setattr(sys, "argv", ["", "-g", str(number), "1", "-p", str(players), "-n", "6", "-o", str(file)])
    generator = tournamentgenerator()
    generator.read_command_line()
    generator.process_tournaments()
    whole = reading.read(file.read_text()).tournament
    assert whole.round == 6
    for round in range(1, 7):
        pairs = {pairing.seats for pairing in whole.pairings if pairing.round == round}
        earlier = tuple(pairing for pairing in whole.pairings if pairing.round < round)
        seated = {id for pair in pairs for id in pair}
        entrants = tuple(replace(each, attendance="in" if each.id in seated else "paused") for each in whole.entrants)
        assert set(rounds.next_round(replace(whole, entrants=entrants, pairings=earlier, round=round - 1))) == pairs
