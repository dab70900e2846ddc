"""Finds the computer's level that matches a player, from their stored wins and losses against it."""

from collections.abc import Iterator

from sqlalchemy import Connection, exists, select

from kibitz.computer.strategy import LEVELS
from kibitz.games.catalogue import describe
from kibitz.storage.log import terms_in
from kibitz.storage.schema.live import log, seats
from kibitz.tables.clocks import odds_s
from kibitz.tables.terms import Options, Terms

_FIRST_LEVEL = 2
_LATEST_RESULTS = 1_000  # in all games and against anyone, so that a long history costs no more


def level_for(connection: Connection, player_id: str, terms: Terms) -> int:
    """Losing to a higher level, or beating a lower, says nothing new. So a game for fun does no harm."""
    level = _FIRST_LEVEL
    for past, won in _results_against_computer(connection, player_id):
        if past.computer and _bears_on(past, terms):
            if won and past.computer >= level:
                level = min(past.computer + 1, LEVELS[-1])
            elif not won and past.computer <= level:
                level = max(level - 1, LEVELS[0])
    return level


def _results_against_computer(connection: Connection, player_id: str) -> Iterator[tuple[Terms, bool]]:
    """The terms of each game with nobody else at the table, and whether the player won it. The earliest is first."""
    decided = select(seats).where(seats.c.player_id == player_id, seats.c.standing.in_(["won", "lost"]))
    latest = decided.order_by(seats.c.unix_ms.desc()).limit(_LATEST_RESULTS).subquery()
    is_alone = ~exists().where(seats.c.table_id == latest.c.table_id, seats.c.player_id != player_id)
    query = select(log.c.events, latest.c.standing).join(latest, latest.c.table_id == log.c.table_id)
    for events, standing in connection.execute(query.where(log.c.seq == 1, is_alone).order_by(latest.c.unix_ms)).all():
        yield terms_in(events), standing == "won"


def _bears_on(past: Terms, terms: Terms) -> bool:
    """Whether it was the same game on the same board, at no odds."""
    if past.game != terms.game or odds_s(past.clock):
        return False
    return describe(past.game).starts_evenly(past.options) and _board(past) == _board(terms)


def _board(terms: Terms) -> Options:
    game = describe(terms.game)
    options = {**game.default_options, **terms.options}
    return {name: value for name, value in options.items() if name not in game.start_options}
