"""A game as it is exported: PGN with Lichess's tags, or JSON."""

from datetime import UTC, datetime

from kibitz.club.archive.export import chess_at, table_pgn, table_record
from kibitz.club.club import Club
from kibitz.club.ratings import profiles
from kibitz.club.ratings.profiles import SeatRating
from kibitz.games.chess import pgn
from kibitz.server.lichess import words
from kibitz.server.lichess.fields import Fields
from kibitz.server.lichess.words import COLOURS, Json, present
from kibitz.tables.clocks import DaysPerMove, TimeControl
from kibitz.tables.table import Table

_Ratings = list[SeatRating | None]


class Flags(Fields):
    moves: bool = True
    tags: bool = True
    clocks: bool = False
    pgnInJson: bool = False
    lastFen: bool = False


class FlagsForOne(Flags):
    clocks: bool = True


async def exported_pgn(club: Club, site: str, table: Table, flags: Flags) -> str:
    """It ends in two empty lines, by which berserk tells one game from the next."""
    return _pgn(site, table, await _ratings(club, table), flags) + "\n\n\n"


async def exported_json(club: Club, site: str, table: Table, flags: Flags) -> Json:
    ratings = await _ratings(club, table)
    game, terms, clock, variant = chess_at(table), table.terms, table.terms.clock, words.variant(table.terms)["key"]
    has_clocks = flags.clocks and isinstance(clock, TimeControl)
    return present(
        id=table.id,
        rated=table.is_rated,
        variant=variant,
        speed=words.speed(clock),
        perf=words.perf(terms),
        createdAt=table.opened.unix_ms,
        lastMoveAt=table.opened.unix_ms + table.lasted_ms,
        status=words.status(table)["name"],
        source=words.source(table),
        players={colour: _player(table, seat, ratings[seat]) for seat, colour in enumerate(COLOURS)},
        winner=words.winner(table),
        moves=" ".join(game.history) if flags.moves else None,
        initialFen=None if variant == "standard" else game.position_at(0).fen(),
        clock=_clock(clock) if isinstance(clock, TimeControl) else None,
        daysPerTurn=clock.days_per_move if isinstance(clock, DaysPerMove) else None,
        clocks=_centiseconds(table) if has_clocks else None,
        pgn=_pgn(site, table, ratings, flags) + "\n" if flags.pgnInJson else None,
        lastFen=game.position.fen() if flags.lastFen else None,
    )


async def _ratings(club: Club, table: Table) -> _Ratings:
    return (await profiles.at_table(club, table))["seats"]


def _clock(clock: TimeControl) -> Json:
    return {"initial": clock.initial_s, "increment": clock.increment_s, "totalTime": clock.expected_s}


def _centiseconds(table: Table) -> list[int]:
    """What each move left its mover."""
    return [clocks[moved.seat] // 10 for moved, clocks in zip(table.moves, table.clocks_by_ply()[1:], strict=True)]


def _player(table: Table, seat: int, rating: SeatRating | None) -> Json:
    player = table.seats[seat]
    assert player
    if player.is_computer:
        return {"aiLevel": table.terms.computer}
    return {"user": words.light_user(player, table.seats), **words.rating(rating)}


def _pgn(site: str, table: Table, ratings: _Ratings, flags: Flags) -> str:
    """An imported game is given back as it came."""
    url = words.table_url(site, table.id)
    if table.imported:
        return table_pgn(table, url).strip()
    record = table_record(table, url)
    record.tags |= _tags(table, ratings) | {"Termination": record.tags["Termination"].capitalize()}
    if not flags.moves:
        record.main.moves.clear()
    if not flags.moves or not flags.clocks:
        record.main.notes.clear()
    text = pgn.dumps(record).strip()
    return text if flags.tags else text.partition("\n\n")[2]


def _tags(table: Table, ratings: _Ratings) -> dict[str, str]:
    opened = datetime.fromtimestamp(table.opened.unix_ms / 1000, UTC)
    tags = {"GameId": table.id, "UTCDate": f"{opened:%Y.%m.%d}", "UTCTime": f"{opened:%H:%M:%S}"}
    for side, rating in zip(("White", "Black"), ratings, strict=True):
        tags[f"{side}Elo"] = str(rating["rating"]) if rating else "?"
        if rating and rating["change"] is not None:
            tags[f"{side}RatingDiff"] = f"{rating['change']:+}"
    return tags | {"Variant": words.variant(table.terms)["name"]}
