import io
from collections import Counter, defaultdict, namedtuple
from datetime import date, datetime, timedelta
from itertools import combinations_with_replacement, product
from random import Random
from zoneinfo import ZoneInfo

import chess
import pytest

from kibitz.club.archive import positions
from kibitz.club.archive.explorer import read_position
from kibitz.club.archive.visits import GAMES_A_BLOCK
from kibitz.club.members import players as stored_players
from kibitz.games.chess import Position, pgn
from kibitz.tables.actions import Move
from kibitz.tables.clocks import DAY_MS
from kibitz.tables.terms import Player, Terms
from tests.support.archive import after, game

pytestmark = pytest.mark.anyio

YEAR_2000_MS = 946_684_800_000

Row = namedtuple("Row", "n moves result names year")


def wandering_game(rng):
    """Few kinds of move, so that games meet, transpose and repeat."""
    board = chess.Board()
    for _ in range(rng.randint(0, 9)):
        moves = [move for move in board.legal_moves if move.uci()[2:] in ("f3", "g1", "f6", "g8", "a4", "a5", "b5")]
        board.push(rng.choice(moves or list(board.legal_moves)))
    return board


async def test_counts_agree_with_python_chess(archivist):
    rng, reached = Random(0), defaultdict(Counter)
    for batch in range(6):
        text = ""
        for number in range(40):
            played, result = wandering_game(rng), rng.choice(["1-0", "0-1", "1/2-1/2", "*"])
            text += game(chess.Board().variation_san(played.move_stack), result, Round=f"{batch}.{number}")
            board, first_visits = chess.Board(), {}
            for move in played.move_stack:
                first_visits.setdefault(board.epd(), move.uci())
                board.push(move)
            first_visits.setdefault(board.epd(), None)
            for epd, move in first_visits.items():
                reached[epd][move, result] += 1
        await archivist.add(text)
    commonest = sorted(reached, key=lambda epd: -reached[epd].total())
    for epd in commonest[:30] + commonest[30::20]:
        found, had = await archivist.find(Position.from_fen(epd)), reached[epd]
        assert (found.total, len(found.games)) == (had.total(), min(20, had.total()))
        assert {move.uci: (move.white, move.draws, move.black, move.games) for move in found.moves} == {
            uci: (
                had[uci, "1-0"],
                had[uci, "1/2-1/2"],
                had[uci, "0-1"],
                sum(n for (u, _), n in had.items() if u == uci),
            )
            for uci, _ in had
            if uci
        }


@pytest.mark.parametrize("few", [0, 500], ids=["scanning", "looking up"])
async def test_every_mix_of_filters_counts_and_lists_the_games_that_pass_each(archivist, monkeypatch, few):
    monkeypatch.setattr(positions, "FEW_GAMES", few)
    rng, names, results = Random(0), ["Ng, Li", "Ng, Bo", "Tal"], {"1-0": "0", "0-1": "1", "1/2-1/2": "draw"}
    openings = ["e4 e5", "e4 c5", "e4 f5 Qh5+", "d4"]
    games = [
        Row(n, rng.choice(openings), rng.choice([*results]), rng.sample(names, 2), rng.randint(1998, 2001))
        for n in range(GAMES_A_BLOCK + 30)
    ]
    await archivist.add(
        "".join(game(g.moves, g.result, Event=g.n, White=g.names[0], Black=g.names[1], Date=g.year) for g in games)
    )
    filters = {
        ("player", "Ng"): lambda g, seat: "Ng" in g.names[seat],
        ("opponent", "Li"): lambda g, seat: "Li" in g.names[1 - seat],
        ("seat", 1): lambda g, seat: seat == 1,
        ("result", "draw"): lambda g, seat: results[g.result] == "draw",
        ("result", "lost"): lambda g, seat: results[g.result] == str(1 - seat),
        ("since_unix_ms", YEAR_2000_MS): lambda g, seat: g.year >= 2000,
        ("imported", False): lambda g, seat: False,
    }
    for mix, line in product(combinations_with_replacement(filters, 2), ["e4", "e4 f5"]):
        search = dict(mix)
        if search.keys() & {"opponent", "seat"} or search.get("result") == "lost":
            search["player"] = "Ng"
        passed = [g for g in games if any(all(filters[each](g, seat) for each in search.items()) for seat in (0, 1))]
        passed = sorted((g for g in passed if g.moves.startswith(line)), key=lambda g: (-g.year, -g.n))
        played = Counter(g.moves.removeprefix(line).split()[0] for g in passed)
        found = await archivist.find(after(line), 2, **search)
        assert (found.total, {move.move: move.games for move in found.moves}) == (len(passed), played), search
        assert [listed.event for listed in found.games] == [str(g.n) for g in passed[20:40]], search


async def test_any_other_seat_of_three_is_an_opponent(archivist, database):
    (ada, bob), cy, host = archivist.players, Player("g1", "Cy"), archivist.club.host
    await database.write(stored_players.add, stored_players.Member(cy, 0))
    table = await host.open(Terms("line", {"seats": 3}), ada, 0)
    for player in bob, cy:
        table = await host.join(table.id, player, None)
    while not table.outcome:
        table = await host.act(table.id, table.seats[table.game.turn], Move(table.game.legal_moves()[0], table.version))
    found = [await archivist.ids(player="Cy", opponent=name) for name in ("Ada", "Bob", "Cy")]
    assert found == [[table.id], [table.id], []]


async def test_a_position_is_as_for_repetition(archivist):
    await archivist.add(game("1. e4 Nf6 2. e5 d5", Event="can take") + game("1. e4 d5 2. e5 Nf6", Event="cannot"))
    assert await archivist.events(after("e4 Nf6 e5 d5")) == ["can take"]
    assert await archivist.events(after("e4 d5 e5 Nf6")) == ["cannot"]
    e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b {} 40 90"
    assert (await archivist.find(read_position(e4.format("KQkq e3")))).total == 2
    assert (await archivist.find(read_position(e4.format("Qkq -")))).total == 0


async def test_chess960_positions_are_found_with_their_castling(archivist):
    fen = "1r4kr/pppppppp/8/8/8/8/PPPPPPPP/1R4KR w KQkq - 0 1"
    await archivist.add(game("1. O-O-O", Variant="Chess960", FEN=fen))
    found = await archivist.find(read_position(fen))
    assert ([listed.game for listed in found.games], found.moves[0].uci) == (["chess960"], "g1b1")
    assert found.position.legal_moves["g1b1"] == found.moves[0].fen


async def test_games_run_by_date_and_a_date_filter_leaves_out_the_undated(archivist):
    dates = ["1999.12.31", "????.??.??", "2000.??.??", "1851.06.21", "2000.02.30", "0000.00.00"]
    await archivist.add("".join(game(Date=date, Event=number) for number, date in enumerate(dates)))
    listed = [found.date for found in (await archivist.find()).games]
    assert listed == ["2000-02", "2000", "1999-12-31", "1851-06-21", None, None]
    assert await archivist.events(since_unix_ms=YEAR_2000_MS, oldest_first=True) == ["2", "4"]
    assert await archivist.events(after("e4"), until_unix_ms=YEAR_2000_MS - 1) == ["0", "3"]


async def test_a_players_games_are_found_by_opponent_seat_result_and_position(archivist):
    await archivist.add(
        game(White="Tal", Black="Euwe", Event="win")
        + game("1. d4", White="Euwe", Black="Tal", Event="loss")
        + game("1. d4", "1/2-1/2", White="Keres", Black="TAL, M.", Event="draw")
        + game("1. d4", White="Keres", Black="Euwe", Event="other")
    )
    assert await archivist.events(player="tal") == ["draw", "loss", "win"]
    assert await archivist.events(player="Tal", opponent="euwe") == ["loss", "win"]
    assert await archivist.events(player="Tal", seat=0) == await archivist.events(player="Tal", result="won") == ["win"]
    assert await archivist.events(player="Tal", result="lost") == ["loss"]
    assert await archivist.events(result="draw") == ["draw"]
    found = await archivist.find(after(), player="Tal", result="0")
    assert (found.total, [(move.move, move.games) for move in found.moves]) == (2, [("d4", 1), ("e4", 1)])


async def test_an_imported_namesake_is_not_taken_for_an_account(archivist):
    played = await archivist.play("e4 e5")
    await archivist.add(game(White="Ada", Event="namesake"))
    assert await archivist.ids(player="ADA") == await archivist.ids(imported=False) == [played]
    assert await archivist.events(player="Ada", imported=True) == ["namesake"]
    assert await archivist.ids(player="Ada", rated=True) == []


async def test_a_guest_is_found_by_id_and_by_name(archivist, database):
    archivist.players[1] = guest = Player("g1", "Cy")
    await database.write(stored_players.add, stored_players.Member(guest, 0))
    played = await archivist.play("a1 a2", Terms("tictactoe"))
    assert await archivist.ids(player="g1") == await archivist.ids(player="cy") == [played]


@pytest.mark.parametrize(
    "search", [{}, {"player": "Tal", "until_unix_ms": YEAR_2000_MS}, {"oldest_first": True, "since_unix_ms": 0}]
)
async def test_pages_and_the_export_give_every_game_once_in_one_order(archivist, search):
    await archivist.add("".join(game(White="Tal", Event=number, Date=1990 + number % 2) for number in range(45)))
    pages = [await archivist.find(after("e4"), page, **search) for page in (1, 2, 3)]
    assert [(page.total, page.more) for page in pages] == [(45, True), (45, True), (45, False)]
    events = [found.event for page in pages for found in page.games]
    assert len(set(events)) == 45
    assert [record.tags["Event"] for record in pgn.read(io.StringIO(await archivist.export(**search)))] == events


async def test_names_are_found_as_people_type_them(archivist):
    names = [
        "Kasparov, Garry",
        "Müller, Zoë",
        "O'Brien-Ng, Seán",
        "高橋葵",
        "Tal",
        "Talbot",
        "Pupil 1",
        "Pupil 11",
        "🐱",
    ]
    await archivist.add("".join(game(White=name, Event=name) for name in names))
    expected = {
        **dict.fromkeys(("Garry Kasparov", "Gary Kasparov", "g. kasp", "GARRY"), names[:1]),
        **dict.fromkeys(("zoe muller", "Mül"), names[1:2]),
        **dict.fromkeys(("sean obrien", "O\u2019Brien", "ng"), names[2:3]),
        **{"高橋": ["高橋葵"], "tal": ["Tal"], "ta": ["Tal", "Talbot"], "pupil 1": ["Pupil 1"], "🐱": ["🐱"]},
        **{typed: [] for typed in ("Zoe Kasparov", "parov", "%", "_", " ", "pupil 111")},
    }
    assert {typed: await archivist.events(player=typed, oldest_first=True) for typed in expected} == expected


async def test_members_and_guests_are_found_by_part_of_their_names(archivist, database):
    archivist.players[:] = Player("a1", "Priya Patel", "account"), Player("g1", "Raj Patel")
    for player in archivist.players:
        await database.write(stored_players.add, stored_players.Member(player, 0))
    played = await archivist.play("e4 e5")
    for typed in ("Priya", "patel", "patel raj", "pri"):
        assert await archivist.ids(player=typed) == [played]


@pytest.mark.parametrize("black", ["Patel, Raj", "Patel, Priya"])
async def test_a_name_that_both_players_have_finds_either_and_the_game_once(archivist, black):
    await archivist.add(game(White="Patel, Priya", Black=black))
    for search in ({}, {"seat": 0}, {"seat": 1}, {"result": "won"}, {"result": "lost"}, {"opponent": "patel"}):
        listed, explored = [await archivist.find(position, player="Patel", **search) for position in (None, after())]
        assert (listed.total, len(listed.games), explored.total, explored.moves[0].games) == (1, 1, 1, 1)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Etc/GMT+12"])
async def test_a_day_is_the_zones_for_a_game_played_here_and_as_written_for_an_import(archivist, zone):
    """At any hour, one of these zones is on another day than UTC."""
    table = await archivist.club.host.table(await archivist.play("e4 e5"))
    day = datetime.fromtimestamp(table.opened.unix_ms / 1000, ZoneInfo(zone)).date()
    await archivist.add("".join(game(Date=day + timedelta(days)) for days in (-1, 0, 1)))
    for days, count in ((-1, 1), (0, 2), (1, 1)):
        since = ((day - date(1970, 1, 1)).days + days) * DAY_MS
        found = await archivist.find(since_unix_ms=since, until_unix_ms=since + DAY_MS - 1, zone=ZoneInfo(zone))
        assert [listed.date for listed in found.games] == [str(day + timedelta(days))] * count
