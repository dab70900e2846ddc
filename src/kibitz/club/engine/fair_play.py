"""Keeps the engine out of rated and tournament games. Every way to the engine asks here first."""

import asyncio
from contextlib import aclosing, suppress
from copy import copy

from kibitz.club.core import Core
from kibitz.club.engine import openings
from kibitz.club.members import lesson_mode
from kibitz.club.refusals import Unfair
from kibitz.games import Game, new_game, settled_options
from kibitz.games.catalogue import describe
from kibitz.tables.table import Table
from kibitz.tables.terms import Player, Terms


async def require_fair(club: Core, player: Player | None, game: Game | None, *, whole: bool = False) -> None:
    """For help with the game's position, or with `whole` with every position that it has been in, as in a review.

    With no game it is for practice, such as a puzzle, which a lesson without the engine still allows.
    """
    if player and game:
        await club.database.look_up(lesson_mode.require_on, "engine", club.timekeeper.unix_ms(), player)
    await _require_no_contest(club, player, game)
    if game and whole and club.contests.has_any_like(game):
        earlier = copy(game)
        await club.turnstile.wait()
        while earlier.ply:
            earlier.undo()
            if await _is_barred(club, earlier, after_openings=earlier.ply == 0):
                raise _position_in_play()
            await asyncio.sleep(0)


async def require_fair_computer_game(club: Core, terms: Terms, player: Player) -> None:
    start = None
    with suppress(ValueError):  # bad terms are refused where the table is opened
        if terms.moves or describe(terms.game).chooses_start(terms.options):
            start = _start_of(terms)
    await _require_no_contest(club, player, start)


async def may_computer_try(club: Core, table: Table, within_s: float | None) -> bool:
    """Whether the computer may play its best here. Its clock may be running, so it may make do with older news."""
    with suppress(TimeoutError):
        async with asyncio.timeout(within_s):
            await club.contests.catch_up()
    if any(_is_busy(club, player) for player in table.seats):
        return False
    return not await _is_barred(club, table.game, after_openings=False)


def _start_of(terms: Terms) -> Game:
    game = new_game(terms.game, **settled_options(terms.game, terms.options))
    for move in terms.moves:
        game.play(move)
    return game


async def _require_no_contest(club: Core, player: Player | None, game: Game | None) -> None:
    await club.contests.catch_up()
    if _is_busy(club, player):
        raise Unfair("finish your rated or tournament game first", key="fair_play_own_game")
    if game and await _is_barred(club, game):
        raise _position_in_play()


def _is_busy(club: Core, player: Player | None) -> bool:
    return player is not None and player.kind in ("guest", "account") and club.contests.is_on_the_clock(player)


async def _is_barred(club: Core, game: Game, after_openings: bool = True) -> bool:
    """Games part from a known opening by chance all the time, so a whole game need not be spoilt for one move on."""
    if await openings.is_opening(game, game.ply):
        return False
    async with aclosing(club.contests.leading_to(game)) as positions:
        async for played in positions:
            if after_openings or not await openings.is_opening(played, played.ply):
                return True
    return False


def _position_in_play() -> Unfair:
    return Unfair("that position is in a game being played now: try again later", key="fair_play_position")
