"""Refuses the tables that lesson mode or fair play rules out. A route asks here before it asks the host for one."""

from kibitz.club.core import Core
from kibitz.club.members import lesson_mode
from kibitz.club.members.lesson_mode import Feature
from kibitz.tables import computer_seats
from kibitz.tables.actions import Action
from kibitz.tables.table import Table
from kibitz.tables.terms import Player, Terms


async def require_may_open(club: Core, terms: Terms, player: Player) -> None:
    await _require_on(club, "computer" if terms.computer else "lobby", player)
    await _require_fair(club, terms, player)


async def require_may_join(club: Core, table_id: str, player: Player) -> None:
    table = await club.host.table(table_id)
    if table.status == "waiting" and table.seat_of(player) is None:
        await _require_all_may_play(club, table, player)


async def require_may_act(club: Core, table_id: str, player: Player, action: Action) -> None:
    """A game under way is always played out, so only a rematch can be refused."""
    if action.type in ("offer_rematch", "accept_rematch"):
        table = await club.host.table(table_id)
        if table.seat_of(player) is not None:
            await _require_all_may_play(club, table, player)


async def _require_all_may_play(club: Core, table: Table, player: Player) -> None:
    if table.terms.computer:
        await _require_on(club, "computer", player, *table.seats)
    if table.game.seats - len(computer_seats.seats(table)) > 1:
        await _require_on(club, "lobby", player, *table.seats)
    await _require_fair(club, table.terms, player)


async def _require_fair(club: Core, terms: Terms, player: Player) -> None:
    for check in club.hooks.computer_game_checks if terms.computer else ():
        await check(terms, player)


async def _require_on(club: Core, feature: Feature, player: Player, *others: Player | None) -> None:
    await club.database.look_up(lesson_mode.require_on, feature, club.timekeeper.unix_ms(), player, *others)
