"""Finds who is calling, and whether another site made their browser call. A route names the role that it needs."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection

from kibitz.club.club import Club
from kibitz.club.members import access
from kibitz.club.members.access import Caller
from kibitz.club.members.tokens import Credential
from kibitz.club.refusals import Unauthorized
from kibitz.server.errors import ForeignOrigin
from kibitz.tables.terms import Player

_COOKIE = "kibitz_token"
_COOKIE_LIFE_S = 400 * 24 * 3600  # the most that browsers allow


async def club_of(connection: HTTPConnection) -> Club:
    club: Club = connection.app.state.club
    return club


def bearer_of(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def identify(club: Club, token: str | None) -> Caller:
    """For the token that a request itself carries, which counts as a use of it."""
    caller = await access.identify(club.database, token)
    club.attendance.note(caller)
    return caller


async def caller_of(connection: HTTPConnection) -> Caller:
    """A bad bearer token is refused, while a stale cookie is just nobody."""
    club, bearer = await club_of(connection), bearer_of(connection)
    if bearer is not None:
        caller = await identify(club, bearer)
        if caller.credential is None:
            raise Unauthorized("that token is not valid", key="invalid_token")
        return caller
    if connection.scope.get("method") != "GET":
        _require_own_origin(connection)
    return await identify(club, connection.cookies.get(_COOKIE))


TheClub = Annotated[Club, Depends(club_of)]
Anyone = Annotated[Caller, Depends(caller_of)]


async def viewer_of(caller: Anyone) -> Player | None:
    return caller.as_viewer()


async def organiser_of(caller: Anyone) -> Credential:
    return caller.as_organiser()


async def staff_of(caller: Anyone) -> Credential:
    return caller.as_staff()


async def _player_of(caller: Anyone) -> Player:
    return caller.as_player()


async def _owner_of(caller: Anyone) -> Credential:
    return caller.as_owner()


async def _address_of(request: Request) -> str:
    return request.client.host if request.client else ""


Viewer = Annotated[Player | None, Depends(viewer_of)]
SignedIn = Annotated[Player, Depends(_player_of)]
Owner = Annotated[Credential, Depends(_owner_of)]
Staff = Annotated[Credential, Depends(staff_of)]
Organiser = Annotated[Credential, Depends(organiser_of)]
Address = Annotated[str, Depends(_address_of)]


def remember(request: Request, response: Response, token: str, shared_device: bool) -> None:
    """A shared device forgets it when the browser closes."""
    life_s, secure = None if shared_device else _COOKIE_LIFE_S, request.url.scheme == "https"
    response.set_cookie(_COOKIE, token, life_s, httponly=True, samesite="lax", secure=secure)


def forget(response: Response) -> None:
    response.delete_cookie(_COOKIE, httponly=True)


def _require_own_origin(connection: HTTPConnection) -> None:
    """Browsers name the calling page on every POST and socket. SameSite alone would trust other ports of this host."""
    origin = connection.headers.get("origin")
    if origin is not None and origin.partition("://")[2] != connection.headers.get("host"):
        raise ForeignOrigin("a page on another site cannot act here", key="foreign_origin")
