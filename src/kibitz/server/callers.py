"""Who is calling, and whether a browser was made to call by another site."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection

from kibitz.club.club import Club
from kibitz.server.errors import ForeignOrigin, Unauthorized
from kibitz.storage import players
from kibitz.tables.terms import Player

_COOKIE = "kibitz_token"
_COOKIE_LIFE_S = 400 * 24 * 3600  # the most that browsers allow


async def club_of(connection: HTTPConnection) -> Club:
    club: Club = connection.app.state.club
    return club


async def viewer_of(connection: HTTPConnection) -> Player | None:
    """The caller, if signed in. A bad bearer token is refused, while a stale cookie is just nobody."""
    database = (await club_of(connection)).database
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        player = await database.read(players.holder_of, bearer.strip())
        if player is None:
            raise Unauthorized("that token is not valid")
        return player
    if connection.scope.get("method") != "GET":
        require_own_origin(connection)
    cookie = connection.cookies.get(_COOKIE)
    return await database.read(players.holder_of, cookie) if cookie else None


def require_player(viewer: Player | None) -> Player:
    if viewer is None:
        raise Unauthorized("sign in, or give a name, to play")
    return viewer


async def _player_of(connection: HTTPConnection) -> Player:
    return require_player(await viewer_of(connection))


def require_own_origin(connection: HTTPConnection) -> None:
    """Browsers name the calling page on every POST and socket. SameSite alone would trust other ports of this host."""
    origin = connection.headers.get("origin")
    if origin is not None and origin.partition("://")[2] != connection.headers.get("host"):
        raise ForeignOrigin("a page on another site cannot act here")


def remember(request: Request, response: Response, token: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(_COOKIE, token, _COOKIE_LIFE_S, httponly=True, samesite="lax", secure=secure)


TheClub = Annotated[Club, Depends(club_of)]
Viewer = Annotated[Player | None, Depends(viewer_of)]
SignedIn = Annotated[Player, Depends(_player_of)]
