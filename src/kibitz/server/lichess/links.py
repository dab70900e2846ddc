"""Leads from the addresses that clients print for a game, /ID and /ID/black, to its page."""

from fastapi import APIRouter
from fastapi.responses import RedirectResponse
from starlette.convertors import StringConvertor, register_url_convertor

from kibitz.server.callers import TheClub
from kibitz.server.lichess import games


class _GameId(StringConvertor):
    regex = "[A-Za-z0-9]{8}(?:[A-Za-z0-9]{4})?"


register_url_convertor("game_id", _GameId())
router = APIRouter(include_in_schema=False)


@router.get("/{game_id:game_id}")
@router.get("/{game_id:game_id}/white")
async def lead_to_game(game_id: str, club: TheClub) -> RedirectResponse:
    return RedirectResponse(f"/t/{(await games.table_of(club, game_id)).id}")


@router.get("/{game_id:game_id}/black")
async def lead_to_blacks_side(game_id: str, club: TheClub) -> RedirectResponse:
    return RedirectResponse(f"/t/{(await games.table_of(club, game_id)).id}?side=1")
