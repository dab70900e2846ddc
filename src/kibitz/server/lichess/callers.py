"""Who is calling: an account with a bearer token, or nobody. Cookies and guests count for nothing here."""

from typing import Annotated

from fastapi import Depends, Request

from kibitz.club.members.access import Caller
from kibitz.club.members.tokens import CHALLENGING, SCOPES
from kibitz.club.refusals import Unauthorized
from kibitz.server.callers import TheClub, bearer_of, identify
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.terms import Player


async def _viewer(request: Request, club: TheClub) -> Caller:
    token = bearer_of(request)
    caller = await identify(club, token)
    if token and not (caller.credential and caller.credential.player.has_account):
        raise Unauthorized("No such token", key="unknown_account_token")
    caller.as_viewer()
    return caller


Viewing = Annotated[Caller, Depends(_viewer)]


async def _holder(caller: Viewing) -> Caller:
    if caller.credential is None:
        raise Unauthorized(
            "No such token: send an account's token as Authorization: Bearer TOKEN", key="bearer_token_needed"
        )
    return caller


Holding = Annotated[Caller, Depends(_holder)]


async def _playing(request: Request, caller: Holding) -> Caller:
    """People play under /api/board, and bots under /api/bot."""
    is_for_bots = request.scope["path"].startswith("/api/bot/")
    is_bot = caller.as_account("bot:play" if is_for_bots else "board:play").kind == "bot"
    if is_bot and not is_for_bots:
        raise NotAllowed("a bot cannot use the Board API: use /api/bot", key="bot_on_board_api")
    if is_for_bots and not is_bot:
        raise NotAllowed("this is not a bot's account: use /api/board, or upgrade it", key="person_on_bot_api")
    return caller


async def _account(caller: Holding) -> Player:
    return caller.as_account(*SCOPES)


async def _challenger(caller: Holding) -> Player:
    return caller.as_account(*CHALLENGING)


async def _site(request: Request) -> str:
    return str(request.base_url)


Playing = Annotated[Caller, Depends(_playing)]
Account = Annotated[Player, Depends(_account)]
Challenger = Annotated[Player, Depends(_challenger)]
Site = Annotated[str, Depends(_site)]  # the address that the caller used, ending in a slash
