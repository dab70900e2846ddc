"""A game as its players are told of it."""

from kibitz.club.archive.export import chess_at
from kibitz.club.club import Club
from kibitz.club.ratings import profiles
from kibitz.club.ratings.profiles import SeatRating
from kibitz.server.lichess import words
from kibitz.server.lichess.games import full_id
from kibitz.server.lichess.moves import uci_moves
from kibitz.server.lichess.words import COLOURS, Json, present
from kibitz.tables import referee
from kibitz.tables.clocks import DaysPerMove, TimeControl
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

_UNLIMITED_MS = 2**31 - 1


async def game_info(club: Club, table: Table, player: Player) -> Json:
    ratings = (await profiles.at_table(club, table))["seats"]
    seat, view, terms = referee.seat_of(table, player), table.game.view(), table.terms
    opponent = table.seats[1 - seat]
    assert opponent
    if opponent.is_computer:
        known = {"id": None, "ai": terms.computer}
    else:
        known = present(id=words.user_id(opponent), title=words.title(opponent), **words.rating(ratings[1 - seat]))
    return present(
        id=table.id,
        gameId=table.id,
        fullId=full_id(table, player),
        color=COLOURS[seat],
        fen=view["fen"],
        lastMove=view["last_move"] or "",
        source=words.source(table),
        status=words.status(table),
        variant=words.variant(terms),
        speed=words.speed(terms.clock),
        perf=words.perf(terms),
        rated=terms.rated,
        hasMoved=table.moves_made[seat] > 0,
        isMyTurn=table.status == "playing" and table.game.turn == seat,
        secondsLeft=_remaining_ms(table, seat, club.timekeeper.now_ms()) // 1000,
        opponent={**known, "username": words.name(opponent, table.seats)},
        winner=words.winner(table),
        **words.rating(ratings[seat]),
    )


def game_full(table: Table, ratings: list[SeatRating | None], now_ms: int) -> Json:
    terms, clock, variant = table.terms, table.terms.clock, words.variant(table.terms)
    is_live = isinstance(clock, TimeControl)
    return present(
        type="gameFull",
        id=table.id,
        variant=variant,
        speed=words.speed(clock),
        perf={"name": words.perf_name(terms)},
        rated=terms.rated,
        createdAt=table.opened.unix_ms,
        white=_player(table, 0, ratings[0]),
        black=_player(table, 1, ratings[1]),
        initialFen="startpos" if variant["key"] == "standard" else chess_at(table).position_at(0).fen(),
        clock={"initial": clock.initial_ms, "increment": _increment_ms(table)} if clock and is_live else None,
        daysPerTurn=clock.days_per_move if isinstance(clock, DaysPerMove) else None,
        state=game_state(table, now_ms),
    )


def game_state(table: Table, now_ms: int) -> Json:
    state = present(
        type="gameState",
        moves=" ".join(uci_moves(table)),
        status=words.status(table)["name"],
        winner=words.winner(table),
    )
    for seat, letter in enumerate("wb"):
        state[f"{letter}time"] = _remaining_ms(table, seat, now_ms)
        state[f"{letter}inc"] = _increment_ms(table)
        state |= {letter + offer: True for offer in ("draw", "takeback") if seat in table.agreed(offer)}
    if not table.outcome and not table.under_way:
        state["expiration"] = {"idleMillis": table.waited_ms(now_ms), "millisToMove": table.terms.first_move_ms}
    return state


def game_states(table: Table, told_ply: int, now_ms: int) -> list[Json]:
    """Some clients read only the last of `moves`, so a move that was overtaken still gets a state of its own."""
    state = game_state(table, now_ms)
    moves = state["moves"].split()
    passing = {name: state[name] for name in ("type", "wtime", "btime", "winc", "binc")} | {"status": "started"}
    return [*(passing | {"moves": " ".join(moves[:ply])} for ply in range(told_ply + 1, len(moves))), state]


def _remaining_ms(table: Table, seat: int, now_ms: int) -> int:
    return table.remaining_ms(seat, now_ms) if table.terms.clock else _UNLIMITED_MS


def _increment_ms(table: Table) -> int:
    return 1000 * table.terms.clock.increment_s if isinstance(table.terms.clock, TimeControl) else 0


def _player(table: Table, seat: int, rating: SeatRating | None) -> Json:
    player = table.seats[seat]
    assert player
    if player.is_computer:
        return {"aiLevel": table.terms.computer}
    name = words.name(player, table.seats)
    return {"id": words.user_id(player), "name": name, "title": words.title(player), **words.rating(rating)}
