import asyncio
import io

import pytest

from kibitz.club.archive.records import MAX_PLIES
from kibitz.games import Outcome
from kibitz.games.chess import pgn
from kibitz.tables.clocks import TimeControl
from kibitz.tables.terms import Terms
from tests.support.archive import after, game
from tests.support.data import shared_data

pytestmark = pytest.mark.anyio

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


async def only_table(archivist):
    (table_id,) = await archivist.ids()
    return await archivist.club.host.table(table_id)


@pytest.mark.parametrize(
    ("moves", "result", "outcome", "score"),
    [
        ("1. f3 e5 2. g4 Qh4#", "0-1", Outcome(1, "checkmate"), [0, 1]),
        ("1. f3 e5 2. g4 Qh4#", "1-0", Outcome(0, "recorded"), [1, 0]),
        ("1. e4 e5", "*", Outcome(None, "unfinished"), [0, 0]),
        (SHUFFLE * 6 + "e4", "1/2-1/2", Outcome(None, "recorded"), [0.5, 0.5]),
    ],
)
async def test_an_imported_game_is_a_finished_table_with_the_records_result(archivist, moves, result, outcome, score):
    await archivist.add(game(moves, result, White="Réti"))
    table = await only_table(archivist)
    assert (table.status, table.outcome, table.score) == ("over", outcome, score)
    assert table.game.history == [word for word in moves.split() if not word.endswith(".")]
    assert [(player.name, player.kind) for player in table.seats] == [("Réti", "imported"), ("Black", "imported")]


async def test_each_refused_game_is_reported_and_the_rest_are_kept(archivist):
    games = [game(), game("1. d4 d4"), game(Variant="Atomic"), game(SHUFFLE * (MAX_PLIES // 4 + 1)), game("1. c4")]
    assert await archivist.add("".join(games)) == (2, 0, 3)
    assert [(remark.type, remark.game) for remark in archivist.remarks] == [("refused", number) for number in (2, 3, 4)]
    for remark, cause in zip(archivist.remarks, ("d4 is not legal", "Atomic", "limit is 3,000"), strict=True):
        assert cause in remark.message


async def test_the_board_stops_at_a_null_move_and_the_export_keeps_it(archivist):
    await archivist.add(game("1. e4 -- 2. d4"))
    assert [remark.type for remark in archivist.remarks] == ["warning"]
    assert (await only_table(archivist)).game.history == ["e4"]
    assert "1. e4 -- 2. d4" in await archivist.export()


async def test_a_game_is_imported_once_however_it_is_written_and_whoever_races(archivist):
    text = game("1. e4 {so far} e5", White="A", Black="B")
    respelt = game("1.e2e4 {so\nfar} 1...e7-e5", Black="B", White="A").replace("\n", "\r\n")
    counts = await asyncio.gather(*(archivist.add(text + respelt) for _ in range(3)))
    assert sorted(counts) == [(0, 2, 0), (0, 2, 0), (1, 1, 0)]
    assert (await archivist.find(after("e4"))).total == 1


async def test_games_with_the_same_moves_differ_by_any_tag_or_note(archivist):
    games = [game(), game(result="0-1"), game(Round=2), game(UTCTime="10:00:00"), game("1. e4 {best} e5")]
    assert await archivist.add("".join(games)) == (5, 0, 0)


async def test_the_clubs_own_export_adds_nothing_unless_it_was_changed(archivist):
    await archivist.play("e4 e5", Terms("chess", clock=TimeControl(60, 0)))
    exported = await archivist.export("another-address")
    assert "%clk" in exported
    assert await archivist.add(exported) == (0, 1, 0)
    assert await archivist.add(exported.replace("e5", "c5 ")) == (1, 0, 0)
    assert await archivist.add(exported.replace("1. e4", "1. e4 {my plan}")) == (1, 0, 0)


async def test_odd_text_is_stored_without_a_nul_and_listed_short(archivist):
    await archivist.add(game(Event="x" * 300) + game("1. d4 {a\0b}", White="A\0\u202eB", Event="?"))
    assert await archivist.events() == [None, "x" * 80]
    assert (await archivist.find(player="ab")).games[0].seats[0].name == "AB"
    assert await archivist.add(await archivist.export()) == (0, 2, 0)


@pytest.mark.parametrize("name", ["hartwig", "chesscom-clocks-with-960", "lichess-broadcast-headers-only"])
async def test_real_games_come_back_out_as_they_went_in(archivist, name):
    records = list(pgn.read(shared_data(f"pgn/{name}.pgn")))
    assert await archivist.add("".join(map(pgn.dumps, records))) == (len(records), 0, 0)
    exported = await archivist.export()
    assert sorted(map(pgn.dumps, pgn.read(io.StringIO(exported)))) == sorted(map(pgn.dumps, records))
    assert await archivist.add(exported) == (0, len(records), 0)


async def test_a_forfeit_or_an_unclear_result_is_never_dropped_in_silence(archivist):
    outcomes = {
        **dict.fromkeys(("+:-", "+/-", "1-0 ff", "1F-0F"), Outcome(0, "recorded")),
        **dict.fromkeys(("-:+", "\u2212+"), Outcome(1, "recorded")),
        **dict.fromkeys(("0-0", "-:-", "adjourned"), Outcome(None, "unfinished")),
    }
    await archivist.add("".join(game("", "*", Event=result, Result=result) for result in outcomes))
    assert {found.event: found.outcome for found in (await archivist.find()).games} == outcomes
    assert [remark.game for remark in archivist.remarks] == list(range(1, len(outcomes) + 1))


async def test_a_date_is_read_as_far_as_it_is_sure_and_any_loss_is_told(archivist):
    whole = {
        **dict.fromkeys(("23.04.2025", "4/23/2025", "2025-04-23T10:00", "20250423"), "2025-04-23"),
        **{"05.05.2025": "2025-05-05", "2025.??.??": "2025", "2025.04.00": "2025-04", "????.??.??": None},
    }
    unclear = {
        "03.04.2025": "2025",
        "2025.23.04": "2025",
        "2025.02.30": "2025-02",
        "3 May 2025": "2025",
        "1/2/25": None,
    }
    await archivist.add("".join(game(Event=f"on {date}", Date=date) for date in unclear | whole))
    assert {found.event[3:]: found.date for found in (await archivist.find()).games} == unclear | whole
    assert [remark.game for remark in archivist.remarks] == list(range(1, len(unclear) + 1))
