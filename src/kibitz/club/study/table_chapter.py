"""A finished game as a chapter."""

from collections.abc import Mapping
from functools import partial

from kibitz.club.archive.export import PGN_GAMES, table_pgn
from kibitz.club.engine.pool import EnginePool
from kibitz.club.study import chapter_pgn, chapters
from kibitz.club.study.chapters import Chapter
from kibitz.club.study.working import BYTES_A_MOVE, aside
from kibitz.games.catalogue import CATALOGUE
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.table import Table


async def table_chapter(pool: EnginePool, table: Table, url: str, tags: Mapping[str, str] | None) -> Chapter:
    """Of a table as the caller may read it: then with an import's comments and variations."""
    if table.outcome is None:
        raise NotAllowed("this game is still under way", key="game_under_way")
    if table.terms.game in PGN_GAMES:
        text = table_pgn(table, url, tags)
        return (await aside(pool, moves_at(table), partial(chapter_pgn.read, text))).chapters[0]
    terms, moves = table.terms, _moves_in_turn(table)
    seated = zip(CATALOGUE[terms.game].seat_names, table.seats, strict=False)
    names = {seat: player.name for seat, player in seated if player}
    name = " \N{EN DASH} ".join(names.values())
    work = partial(chapters.from_moves, name, terms.game, terms.options, names | {"Site": url}, moves)
    return await aside(pool, len(moves), work)


def moves_at(table: Table) -> int:
    """About how many, with an import's variations."""
    return len(table.imported.text) // BYTES_A_MOVE if table.imported else table.game.ply


def _moves_in_turn(table: Table) -> list[str]:
    """A line cannot say that a seat has left, so it stops where play first went on without one."""
    game = table.game
    movers = game.movers
    skips = (ply for ply in range(game.ply) if movers[ply] != (movers[0] + ply) % game.seats)
    return game.history[: next(skips, None)]
