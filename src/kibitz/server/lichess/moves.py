"""Moves as these clients write and send them: in UCI, with no version, and sometimes twice."""

import re
from contextlib import suppress

from kibitz.club.archive.export import chess_at
from kibitz.club.club import Club
from kibitz.club.refusals import Malformed
from kibitz.games import MoveError, Reason
from kibitz.games.errors import GameOverError
from kibitz.server.lichess.words import variant
from kibitz.tables import referee
from kibitz.tables.actions import Move, Request
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

_UCI = re.compile(r"[a-h][1-8][a-h][1-8][qrbnQRBN]?")
_ROOK_FILES = {"O-O": "h", "O-O-O": "a"}


def uci_moves(table: Table) -> list[str]:
    """From a custom start, castling is written as the king taking its rook."""
    game, is_custom = chess_at(table), variant(table.terms)["key"] == "fromPosition"
    written = []
    for ply, san in enumerate(game.history):
        uci = game.position_at(ply).parse(san).uci
        rook_file = is_custom and _ROOK_FILES.get(san.rstrip("+#"))
        written.append(uci[:2] + rook_file + uci[3] if rook_file else uci)
    return written


async def play(club: Club, table: Table, player: Player, uci: str, offering_draw: bool) -> None:
    """A retry succeeds and changes nothing."""
    if not _UCI.fullmatch(uci):
        raise Malformed("write a move in UCI, such as e2e4 or e7e8q", key="move_not_uci")
    seat, version = referee.seat_of(table, player), table.version
    if _is_retry(club, table, seat, uci):
        return
    if offering_draw and table.outcome and table.outcome.reason == Reason.AGREEMENT:
        return  # a retry of the move that accepted the draw
    if offering_draw and 1 - seat in table.agreed("draw"):  # which the move would decline
        referee.require_turn(table, seat)
        chess_at(table).position.parse(uci)
        await club.host.act(table.id, player, Request("accept_draw", version))
        return
    # The version is the one that the request found, so a copy that races it is a resend to the referee.
    await club.host.act(table.id, player, Move(uci, version, claim_draw=offering_draw))
    if offering_draw:
        with suppress(NotAllowed, GameOverError):
            await club.host.act(table.id, player, Request("offer_draw"))


def _is_retry(club: Club, table: Table, seat: int, uci: str) -> bool:
    """Whether it is the seat's last move again.

    A move empties its own square, so it cannot be played twice running, with one exception: in Chess960 a king may
    castle without moving, and then step to where its rook stood. Only a player who is following the game may do that,
    since anyone else cannot have seen the reply and is still waiting to hear of the castling.
    """
    game = chess_at(table)
    ply = game.ply - (2 if game.turn == seat else 1)
    if ply < 0 or _san(table, ply, uci) != game.history[ply]:
        return False
    if table.outcome or game.turn != seat or _san(table, game.ply, uci) is None:
        return True
    if not club.host.presence.present(table)[seat]:
        raise NotAllowed(
            "you have already castled with {move}: open the game's stream to play it as a king's move",
            key="castled_already",
            move=uci,
        )
    return False


def _san(table: Table, ply: int, uci: str) -> str | None:
    position = chess_at(table).position_at(ply)
    try:
        return position.san(position.parse(uci))
    except MoveError:
        return None
