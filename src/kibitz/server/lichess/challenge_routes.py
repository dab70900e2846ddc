"""Routes for finding a game. An id may be a challenge's, an open challenge's, or that of the game that either made."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends

from kibitz.club.archive.export import PGN_GAMES
from kibitz.club.club import Club
from kibitz.club.lessons import gate
from kibitz.club.lobby import challenges
from kibitz.club.lobby.queries import Challenge
from kibitz.club.members import access
from kibitz.club.members.tokens import CHALLENGING
from kibitz.club.refusals import Malformed, RateLimited, ServerFull
from kibitz.server.callers import TheClub
from kibitz.server.lichess import games
from kibitz.server.lichess.callers import Account, Challenger, Holding, Playing, Site
from kibitz.server.lichess.challenge_streams import stream_challenge, stream_seek
from kibitz.server.lichess.challenge_views import (
    DECLINE_SENTENCES,
    challenge_view,
    decline_key,
    is_direct,
    open_challenge_view,
)
from kibitz.server.lichess.fields import Fields, listed
from kibitz.server.lichess.game_views import game_info
from kibitz.server.lichess.requests import ChallengeRequest, ComputerRequest, OpenRequest, SeekRequest, Side
from kibitz.server.lichess.streams import Stream
from kibitz.server.lichess.words import OK, Json
from kibitz.tables import adjudication
from kibitz.tables.actions import Request
from kibitz.tables.refusals import NotAllowed, NotFound
from kibitz.tables.table import INVITATION_MS, Table
from kibitz.tables.terms import Player

router = APIRouter(prefix="/api")

_LIFE_MS = 20_000
_REASONS = {decline_key(reason): reason for reason in DECLINE_SENTENCES}


class Declining(Fields):
    reason: str = "generic"


class Cancelling(Fields):
    opponentToken: str | None = None


@router.post("/board/seek", response_model=None)
async def seek(
    club: TheClub, caller: Playing, asked: Annotated[SeekRequest, Depends(SeekRequest.sent)]
) -> Json | Stream:
    made = await challenges.make(club, caller.as_player(), asked.terms, None, asked.seat, asked.rating_range)
    return {"id": made.id} if made.is_lasting else Stream(partial(stream_seek, club, caller, made))


@router.post("/challenge/ai", status_code=201)
async def challenge_computer(
    club: TheClub, player: Challenger, asked: Annotated[ComputerRequest, Depends(ComputerRequest.sent)]
) -> Json:
    terms = replace(asked.terms, computer=asked.level)
    await gate.require_may_open(club, terms, player)
    table = await club.host.open(terms, player, asked.seat)
    start = {"fen": table.game.view(0)["fen"], "turns": 0, "createdAt": table.opened.unix_ms}
    info = await game_info(club, table, player)
    shared = {name: info[name] for name in ("id", "fullId", "variant", "speed", "perf", "rated", "source", "status")}
    return {**shared, **start, "player": info["color"]}


@router.post("/challenge/open")
async def challenge_anyone(
    club: TheClub, site: Site, player: Challenger, asked: Annotated[OpenRequest, Depends(OpenRequest.sent)]
) -> Json:
    life_ms = INVITATION_MS if asked.expiresAt is None else asked.expiresAt - club.timekeeper.unix_ms()
    if not 0 < life_ms <= challenges.LASTING_LIFE_MS:
        raise Malformed("expiresAt is a time in the next two weeks, in milliseconds since 1970", key="bad_expiry")
    reserved = [await challenges.opponent_called(club, name) for name in listed(asked.users, 2)]
    await gate.require_may_open(club, asked.terms, player)
    table = await club.host.open_vacant(asked.terms, player, life_ms, reserved)
    return await open_challenge_view(club, site, table)


@router.post("/challenge/{name}", response_model=None)
async def challenge_player(
    name: str,
    club: TheClub,
    site: Site,
    caller: Holding,
    asked: Annotated[ChallengeRequest, Depends(ChallengeRequest.sent)],
) -> Json | Stream:
    player, opponent = caller.as_account(*CHALLENGING), await challenges.opponent_called(club, name)
    made = await challenges.make(club, player, asked.terms, opponent, asked.seat, life_ms=_LIFE_MS)
    if asked.keepAliveStream:
        return Stream(partial(stream_challenge, club, site, caller, made))
    return await challenge_view(club, site, made, player)


@router.get("/challenge")
async def list_challenges(club: TheClub, site: Site, player: Account) -> Json:
    pending = [each for each in await challenges.of_player(club, player) if each.status == "open" and is_direct(each)]
    views = [await challenge_view(club, site, each, player) for each in pending]
    return {way: [view for view in views if view["direction"] == way] for way in ("in", "out")}


@router.get("/challenge/{challenge_id}/show")
async def show(challenge_id: str, club: TheClub, site: Site, player: Account) -> Json:
    found = await _find(club, challenge_id, player)
    if isinstance(found, Table):
        return await open_challenge_view(club, site, found)
    return await challenge_view(club, site, found, player)


@router.post("/challenge/{challenge_id}/accept")
async def accept(
    challenge_id: str, club: TheClub, player: Challenger, side: Annotated[Side, Depends(Side.sent)]
) -> Json:
    found = await _find(club, challenge_id, player)
    try:
        if isinstance(found, Challenge):
            await challenges.accept(club, challenge_id, player)
        elif found.outcome or (all(found.seats) and found.seat_of(player) is None):
            raise _gone()
        else:
            await gate.require_may_join(club, challenge_id, player)
            await club.host.join(challenge_id, player, None, side.seat)
    except (RateLimited, ServerFull) as refusal:  # for a minute after a 429 here, any challenge makes lichess-bot quit
        raise NotAllowed.because(refusal) from None
    return OK


@router.post("/challenge/{challenge_id}/decline")
async def decline(
    challenge_id: str, club: TheClub, player: Challenger, fields: Annotated[Declining, Depends(Declining.sent)]
) -> Json:
    """A reason that we do not know still declines, since a bot would otherwise leave the challenger waiting."""
    await challenges.decline(club, challenge_id, player, _REASONS.get(fields.reason.lower(), "generic"))
    return OK


@router.post("/challenge/{challenge_id}/cancel")
async def cancel(
    challenge_id: str, club: TheClub, player: Challenger, fields: Annotated[Cancelling, Depends(Cancelling.sent)]
) -> Json:
    with suppress(NotFound):
        await challenges.cancel(club, challenge_id, player)
        return OK
    table = await _table(club, challenge_id)
    if table.opened.vacancy and not fields.opponentToken:
        await club.host.overrule(table.id, lambda table, _: adjudication.cancel(table, player.id))
        return OK
    table, seat = await games.seated(club, challenge_id, player)
    if not fields.opponentToken:
        await club.host.act(table.id, player, Request("abort"))
        return OK
    other = await access.identify(club.database, fields.opponentToken)
    if not other.credential or table.seat_of(other.as_account(*CHALLENGING)) != 1 - seat:
        raise NotAllowed("opponentToken is not your opponent's", key="wrong_opponent_token")
    await club.host.adjudicate(table.id, "abort")
    return OK


async def _find(club: Club, challenge_id: str, player: Player) -> Challenge | Table:
    found: Challenge | Table
    try:
        found = await challenges.show(club, challenge_id, player)
    except NotFound:
        found = await _table(club, challenge_id)
    if found.terms.game not in PGN_GAMES or (isinstance(found, Table) and not found.opened.vacancy):
        raise _gone()
    return found


async def _table(club: Club, challenge_id: str) -> Table:
    try:
        return await club.host.table(challenge_id)
    except NotFound:
        raise _gone() from None


def _gone() -> NotFound:
    return NotFound("there is no such challenge", key="no_such_challenge")
