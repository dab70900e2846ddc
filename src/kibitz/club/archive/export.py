"""Writes a chess table as PGN."""

from collections.abc import Mapping
from datetime import UTC, datetime

from kibitz.games import Reason
from kibitz.games.catalogue import CATALOGUE
from kibitz.games.chess import ChessGame, Position, odds, pgn
from kibitz.tables.clocks import Clock, ClubClock, TimeControl, odds_s, starting_ms
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.table import Table

PGN_GAMES = tuple(name for name, descriptor in CATALOGUE.items() if descriptor.record_format == "pgn")
PGN_TYPE = "application/x-chess-pgn; charset=utf-8"

_TERMINATIONS = {
    Reason.TIMEOUT: "time forfeit",
    Reason.ABANDONED: "abandoned",
    Reason.ABORTED: "abandoned",
    Reason.FORFEIT: "rules infraction",
    Reason.ADJUDICATED: "adjudication",
    Reason.UNFINISHED: "unterminated",
}


def chess_at(table: Table) -> ChessGame:
    """For a table of one of the PGN_GAMES."""
    assert isinstance(table.game, ChessGame)
    return table.game


def only_chess_has_pgn() -> NotAllowed:
    return NotAllowed("only chess games can be written as PGN", key="pgn_is_for_chess")


def table_pgn(table: Table, url: str, tags: Mapping[str, str] | None = None) -> str:
    """`tags` say what the table does not know, such as its event and round."""
    if table.imported and not table.imported.importer_id:
        return table.imported.text
    record = table_record(table, url)
    record.tags.update(tags or {})
    return pgn.dumps(record)


def table_record(table: Table, url: str) -> pgn.Record:
    if table.terms.game not in PGN_GAMES:
        raise only_chess_has_pgn()
    game = chess_at(table)
    main = pgn.Variation([game.position_at(ply).parse(move) for ply, move in enumerate(game.history)])
    for ply, moved in enumerate(table.moves, 1):
        if moved.clock_ms is not None:
            main.notes[ply] = [_clock_comment(moved.clock_ms)]
    return pgn.Record(_tags(table, url, game.position_at(0)), main)


def _clock_comment(clock_ms: int) -> str:
    minutes, seconds = divmod(clock_ms // 1000, 60)
    return f"[%clk {minutes // 60}:{minutes % 60:02}:{seconds:02}]"


def time_control(clock: Clock | None, seat: int = 0) -> str:
    """The standard has no delay, so that is written as python-chess reads it: 300+5d."""
    if isinstance(clock, ClubClock):
        bonus = f"+{clock.per_move_s}{'' if clock.increment_s else 'd'}" if clock.per_move_s else ""
        periods, moves, seconds = [], 0, starting_ms(clock, seat) // 1000
        for stage in clock.stages:
            periods.append(f"{stage.after_moves - moves}/{seconds}{bonus}")
            moves, seconds = stage.after_moves, stage.add_s
        return ":".join([*periods, f"{seconds}{bonus}"])
    if isinstance(clock, TimeControl):
        return f"{clock.initial_s}+{clock.increment_s}"
    return f"1/{clock.initial_ms // 1000}" if clock else "-"


def _clock_tags(clock: Clock | None) -> dict[str, str]:
    tags = {"TimeControl": "?" if odds_s(clock) else time_control(clock)}
    if odds_s(clock):
        tags |= {"WhiteTimeControl": time_control(clock, 0), "BlackTimeControl": time_control(clock, 1)}
    if isinstance(clock, ClubClock) and clock.bronstein_s:
        tags["Delay"] = "Bronstein"
    return tags


def _tags(table: Table, url: str, start: Position) -> dict[str, str]:
    white, black = (player.name if player else "?" for player in table.seats)
    outcome = table.outcome
    decided = outcome and outcome.reason not in (Reason.ABORTED, Reason.UNFINISHED)
    tags = {
        "Event": "Rated game" if table.is_rated else "Casual game",
        "Site": url,
        "Date": f"{datetime.fromtimestamp(table.opened.unix_ms / 1000, UTC):%Y.%m.%d}",
        "Round": "-",
        "White": white,
        "Black": black,
        "Result": {0: "1-0", 1: "0-1", None: "1/2-1/2"}[outcome.winner] if outcome and decided else "*",
        **_clock_tags(table.terms.clock),
        "Termination": _TERMINATIONS.get(outcome.reason, "normal") if outcome else "unterminated",
    }
    for side, player in zip(("White", "Black"), table.seats, strict=True):
        if player and player.kind == "bot":
            tags[f"{side}Title"] = "BOT"
    if table.imported:  # its own tags are hidden
        tags |= {"Event": "?", "Date": "????.??.??", "TimeControl": "?"}
    if given := table.terms.options.get("odds"):
        tags["Odds"] = odds.in_words(given)
    if start.chess960:
        tags["Variant"] = "Chess960"
    if start.chess960 or start.fen() != Position().fen():
        tags |= {"SetUp": "1", "FEN": start.fen()}
    return tags
