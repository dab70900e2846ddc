import csv
import io
import random
import re
import sys
from dataclasses import replace

import pytest
from gacrux.tournamentgenerator import tournamentgenerator

from kibitz.games.errors import InvalidValueError
from kibitz.tournaments import rounds, sheet
from kibitz.tournaments.standings import standings
from kibitz.tournaments.tournament import Entrant, Pairing, Rules, Tournament
from kibitz.tournaments.trf import writing
from kibitz.tournaments.trf.reading import read
from tests.support.trf import LINES, SAMPLE, by_gacrux, player


def written(tournament, details=None):
    return writing.write(tournament, standings(tournament), writing.Cover("Open", None, None, None, details or {}))


def games(tournament, round):
    return [(*each.seats, each.result) for each in tournament.pairings if each.round == round]


def absences(tournament):
    return {each.number: each.absences for each in tournament.entrants if each.absences}


def generated(folder, monkeypatch, seed, *arguments):
    path = folder / "made.trf"
    monkeypatch.setattr(sys, "argv", ["generator", "-g", str(seed), "1", "-o", str(path), *map(str, arguments)])
    generator = tournamentgenerator()
    generator.read_command_line()
    generator.process_tournaments()
    return path.read_text()


def test_a_file_gives_its_games_byes_and_absences_and_leaves_nobody_out():
    report = read(SAMPLE)
    tournament = report.tournament
    assert (report.name, str(report.started), report.is_finished) == ("Winter Open", "2025-01-18", False)
    assert (tournament.round, tournament.rules) == (2, Rules("swiss", 4))
    assert games(tournament, 1) == [("1", "3", "1-0"), ("4", "2", "-+"), ("5", None, "+-")]
    assert games(tournament, 2) == [("2", "1", "1/2-1/2"), ("5", "6", "1-0"), ("3", None, "+-")]
    assert absences(tournament) == {4: {2: "half"}, 5: {3: "half"}}
    assert {seat for seats in rounds.next_round(tournament) for seat in seats} == {"1", "2", "3", "4", "6", None}
    assert (report.details["1"]["fide_id"], report.details["2"]) == ("12939455", {})


def padded_by_bytes(text):
    return re.sub(r"(?m)(?<=^001.{11}).{33}", lambda name: name[0].encode()[:33].decode(), text)


SPELLINGS = {
    "CR": SAMPLE.replace("\n", "\r"),
    "CRLF, a BOM and an end mark": "\ufeff" + SAMPLE.replace("\n", "\r\n") + "\x1a",
    "trailing blanks": SAMPLE.replace("\n", " " * 45 + "\n"),
    "columns in bytes": padded_by_bytes(SAMPLE),
    "lower case": SAMPLE.replace("- U", "- u").replace("- H", "- h"),
    "unrated games": SAMPLE.replace("w 1", "w W").replace("b 0", "b L").replace(" =", " D"),
    "byes as before 2016": SAMPLE.replace("- U", "- +").replace("- H", "- ="),
    "byes as on lichess": SAMPLE.replace("0000 - ", "       "),
    "decimal commas": re.sub(r"(\d)\.(\d)", r"\1,\2", SAMPLE),
    "the coming bye counted": SAMPLE.replace(" 2.0 ", " 2.5 "),
    "the coming bye in a 240": SAMPLE.replace("6 w 1  0000 - H", "6 w 1") + "240 H 003    5\n",
    "142": SAMPLE.replace("XXR 4", "142 4"),
    "the rounds' dates": SAMPLE.replace("XXR 4", "132" + " " * 86 + "  25/01/18" * 4),
    "any order": "\n".join(reversed(LINES)),
    "rulers and empty records": "DDD SSSS sTTT\n### note\n013\n082 0\n\n" + SAMPLE,
    "the usual scores": SAMPLE + "XXS WW=1 BW=1.0 D=0.5 PAB=1\nBBW  1.0\n162  W 1.0    D 0.5    L 0.0\n",
    "acceleration that is over": SAMPLE + "XXA    1  1.0  0.5  0.0\n250       1.0   1   2    1    3\n",
    "blanks for rounds to come": "\n".join(
        line.ljust(109) + "  0000 - Z" * (2 - len(line) // 119) if line[:3] == "001" else line for line in LINES
    ),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_each_spelling_gives_the_same_event(text):
    assert text != SAMPLE
    assert read(text) == read(SAMPLE)


@pytest.mark.parametrize("name", ["Иванова-Петрова, Анна", "李明", "A" * 41, "Team 1.5"])
def test_a_name_may_be_padded_by_bytes_or_characters_or_overflow(name):
    for padding in 33 - len(name), 33 - len(name.encode()):
        report = read(SAMPLE.replace("Müller, Anna".ljust(33), name + " " * padding))
        assert report.tournament.entrants[0] == Entrant("1", 1, name, 1900)
        assert report.tournament.pairings == read(SAMPLE).tournament.pairings


def test_a_lichess_export_in_mid_round_waits_for_its_results():
    def line(number, name, points, rounds):
        return f"001 {number:4}       {name:32} 1500{points:>32}     {rounds}"

    tournament = read(
        "\n".join(
            [
                "012 Thursday\n032 Lichess\n042 Nov 19, 2026\n052 \n092 Individual: Swiss-System\nXXR 5\nXXC black1",
                line(1, "ann", "1.0", "     2 b 1     3 w Z"),
                line(2, "ben", "0.0", "     1 w 0         -  0000   -"),
                line(3, "cy", "0.5", "         H     1 b Z"),
                line(4, "dee", "2.0", "         U         U"),
            ]
        )
    ).tournament
    assert games(tournament, 2) == [("1", "3", None), ("4", None, "+-")]
    assert absences(tournament) == {2: {2: "zero", 3: "zero"}, 3: {1: "half"}}
    assert tournament.rules.black_starts


def test_a_last_round_with_blank_results_is_under_way_and_one_with_all_of_them_ends_the_event():
    last = SAMPLE.replace("XXR 4", "XXR 2")
    assert read(last).is_finished
    report = read(last.replace("2 b =", "2 b").replace("1 w =", "1 w").replace(" 1.5 ", " 1.0 "))
    assert (games(report.tournament, 2)[0], report.is_finished) == (("2", "1", None), False)


def test_a_file_with_no_round_count_has_room_for_another_and_xxz_is_for_that_round():
    tournament = read(SAMPLE.replace("XXR 4", "XXZ 1 6")).tournament
    assert tournament.rules.rounds == 3
    assert absences(tournament)[1] == absences(tournament)[6] == {3: "zero"}


def test_gaps_in_the_numbers_are_kept():
    tournament = read("\n".join([player(2, "A", "1.0", "70 w 1"), player(70, "B", "0.0", "2 b 0")])).tournament
    assert [each.number for each in read(written(tournament)).tournament.entrants] == [2, 70]


def test_groups_that_are_kept_apart_go_out_and_come_back():
    tournament = read(SAMPLE + "XXP 1 4\nXXP 4 6\nXXP 1 6\n260   1   4    2    3\n").tournament
    assert [each.team for each in tournament.entrants] == ["Group 1", "Group 2", "Group 2", "Group 1", None, "Group 1"]
    assert read(written(tournament)).tournament.rules == tournament.rules == Rules("swiss", 4, keep_apart=True)
    assert [each["competitors"] for each in by_gacrux(written(tournament))[0]["prohibited"]] == [[1, 4, 6], [2, 3]]


@pytest.mark.parametrize(
    ("old", "new", "key", "line"),
    [
        ("XXR 4", "013 Oak School                         1    2", "trf_team_event", 4),
        ("XXR 4", "310   1 Oak School", "trf_team_event", 4),
        ("Individual: Swiss", "Team: Swiss", "trf_team_event", 3),
        ("XXR 4", "XXS W=3 D=1", "trf_other_scoring", 4),
        ("XXR 4", "BBU  0.5", "trf_other_scoring", 4),
        ("XXR 4", "162  W 3.0    D 1.0", "trf_other_scoring", 4),
        ("XXR 4", "XXA    1  1.0  1.0  0.5", "trf_accelerated", 4),
        ("XXR 4", "250       1.0   1   3    1    3", "trf_accelerated", 4),
        ("XXR 4", "192 FIDE_DUTCH_BAKU\nXXR 9", "trf_accelerated", 4),
        ("XXR 4", "192 FIDE_DUBOV", "trf_other_system", 4),
        ("Swiss-System", "Knockout", "trf_other_system", 3),
        ("XXR 4", "XXP 1 4\nXXP 4 6", "trf_forbidden_pairs", 4),
        ("XXR 4", "XXR 1", "trf_round_count", 4),
        ("XXR 4", "XXR four", "trf_bad_record", 4),
        ("XXR 4", "XXR 31", "trf_too_many_rounds", None),
        ("XXR 4", "XXZ 9", "trf_unknown_player", 4),
        ("XXR 4", "240 H 001    1", "trf_bye_disagrees", 4),
        ("001    6", "001    5", "trf_number_twice", 10),
        ("001    6", "001    0", "trf_bad_player", 10),
        ("001    6", '"001    6', "trf_bad_record", 10),
        ("1800", "18x0", "trf_bad_player", 6),
        ("3 w 1", "3 w 7", "trf_bad_round", 5),
        ("3 w 1", "4 w 1", "trf_one_sided_game", 5),
        ("3 w 1", "1 w 1", "trf_one_sided_game", 5),
        ("1 b 0", "1 b 1", "trf_results_disagree", 5),
        ("1 b 0", "1 w 0", "trf_colours_disagree", 5),
        (" 2.0 ", " 6.0 ", "trf_wrong_score", 9),
        ("001", "002", "trf_no_players", None),
    ],
)
def test_what_cannot_be_carried_on_is_refused_by_name(old, new, key, line):
    with pytest.raises(InvalidValueError) as refused:
        read(SAMPLE.replace(old, new))
    assert (refused.value.key, refused.value.params.get("line")) == (key, line)


def test_a_damaged_file_is_refused_or_is_an_event_that_can_be_written_again():
    rng, accepted = random.Random(16), 0
    whole = SAMPLE + "240 Z 003    6\nXXS W=1\nXXP 1 4\n260   1   4    2    3\n250       1.0   1   2    1    3\n"
    for _ in range(400):
        at = rng.randrange(len(whole))
        try:
            report = read(whole[:at] + rng.choice(["", *" 019.,-+=wbUZ²\t\n", "  "]) + whole[at + 1 :])
        except InvalidValueError:
            continue
        accepted += 1
        assert read(written(report.tournament)).tournament.pairings == report.tournament.pairings
    assert 100 < accepted < 400


@pytest.mark.parametrize("seed", range(3))
def test_gacrux_reads_the_same_from_our_copy_of_its_event(tmp_path, monkeypatch, seed):
    original = generated(tmp_path, monkeypatch, seed, "-p", 13 + seed, "-n", 5, "-S", 0.08, 0.08, 0.1)
    report = read(original)
    (theirs, their_games), (ours, our_games) = by_gacrux(original), by_gacrux(written(report.tournament))
    assert report.is_finished
    assert our_games == their_games
    assert (ours["numRounds"], ours["topColor"].lower()) == (5, theirs["topColor"].lower())
    assert [each["gamePoints"] for each in ours["competitors"]] == [
        each["gamePoints"] for each in theirs["competitors"]
    ]
    ranked = {int(each.entrant): (each.rank, each.points) for each in standings(report.tournament)}
    assert {each["cid"]: (each["rank"], each["gamePoints"]) for each in ours["competitors"]} == ranked


def test_a_round_robin_carries_on_by_the_berger_table(tmp_path, monkeypatch):
    original = generated(tmp_path, monkeypatch, 0, "-p", 5, "-n", 5, "-m", "berger")
    whole = read(original).tournament
    early = read(re.sub(r"(?m)^(001.{77}).{4}(.{25}).*", r"\1    \2", original)).tournament
    assert (early.rules, early.round) == (Rules("round_robin"), 2)
    assert set(rounds.next_round(early)) == {each.seats for each in whole.pairings if each.round == 3}


def test_a_round_robin_that_lists_every_round_ahead_is_played_in_any_order():
    lines = [
        "092 Individual: Round Robin",
        player(1, "A", "1.0", "", "2 w  ", "3 b 1"),
        player(2, "B", "0.0", "3 w  ", "1 b  "),
        player(3, "C", "0.0", "2 b  ", "", "1 w 0"),
    ]
    report = read("\n".join(lines))
    assert (report.tournament.rules, report.is_finished) == (Rules("round_robin", any_order=True), False)
    assert games(report.tournament, 1) == [("2", "3", None), ("1", None, "--")]
    assert read(written(report.tournament)).tournament == report.tournament


def test_the_coming_round_shows_who_will_miss_it_and_no_later_one_does():
    tournament = read(SAMPLE).tournament
    first, second, *rest = tournament.entrants
    entrants = replace(first, attendance="withdrawn"), replace(second, absences={4: "half"}), *rest
    text = written(replace(tournament, entrants=entrants))
    event, found = by_gacrux(text)
    assert {game for game in found if game[0] > 2} == {(3, 1, 0, "Z", None, False), (3, 5, 0, "D", None, False)}
    assert (2, 3, 0, "P", None, True) in found
    assert (event["currentRound"], event["numRounds"]) == (2, 4)
    assert text.splitlines()[-1][89:] == "  0000 - Z     5 b 0"


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1251"])
def test_no_name_shifts_a_column(encoding):
    tournament = read(SAMPLE).tournament
    names = "Иванова, Анна", "李明 🐉", "x" * 60, "Zoe\u0308\r\n001\t\x85", "w b", "Łukasz Núñez"
    entrants = tuple(replace(each, name=name) for each, name in zip(tournament.entrants, names, strict=True))
    data = writing.encoded(written(replace(tournament, entrants=entrants)), encoding)
    text = data.decode("utf-8" if encoding == "utf-8" else "latin-1")
    assert by_gacrux(text)[1] == by_gacrux(written(tournament))[1]
    assert len(text.encode("utf-16-le")) == 2 * len(written(tournament))
    assert ("Zoë 001" if encoding == "utf-8" else "Zoe 001") in text


def event_of(format, *results):
    entrants = tuple(Entrant(id, number, id) for number, id in enumerate("abc", 1))
    pairings = tuple(Pairing(str(n), 1, 1, tuple(seats), result, n) for n, (seats, result) in enumerate(results))
    return Tournament(Rules(format), entrants, pairings, 1)


def test_a_replay_or_an_arenas_next_game_takes_another_column():
    knockout = event_of("knockout", ("bc", "1/2-1/2"), ("cb", "1-0"))
    assert {(1, 2, 3, "D", "D", True), (2, 3, 2, "W", "L", True)} <= by_gacrux(written(knockout))[1]
    arena = event_of("arena", ("ab", "1-0"), ("ca", "0-1"), ("bc", None))
    assert {game[:3] for game in by_gacrux(written(arena))[1] if game[2]} == {(1, 1, 2), (2, 3, 1)}
    with pytest.raises(InvalidValueError, match="PGN or CSV"):
        written(event_of("ladder", *[("ba", "0-1")] * 100))


def rows(tournament):
    data = sheet.write(tournament, standings(tournament), ("White", "Black"))
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_sheet_has_tie_breaks_and_rounds_and_no_formula():
    tournament = read(SAMPLE.replace("Fay ", "=A1;")).tournament
    header, top, *_, fifth, last = rows(replace(tournament, rules=Rules("swiss", 4, tiebreaks=("WON",))))
    assert header == ["Rank", "Number", "Name", "Group", "Rating", "Points", "WON", "Round 1", "Round 2"]
    assert top == ["1", "5", "Eli", "", "", "2.0", "1.0", "Bye", "Won v 6 as White"]
    assert fifth[-2:] == ["Lost by forfeit v 2 as White", "Half-point bye"]
    assert (last[2], last[-2]) == ("'=A1;", "Missed")
    header, top, second, _ = rows(event_of("arena", ("ab", "1-0"), ("ca", "0-1")))
    assert (header[-2:], top[-1], second[-1]) == (["Game 1", "Game 2"], "Won v 3 as Black", "")
