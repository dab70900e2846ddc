"""The reply of every route that gives a tournament, which the director has encoded already."""

from fastapi import Response

from kibitz.club.club import Club
from kibitz.club.members.tokens import Credential


async def shown(
    club: Club, viewer: Credential | None, tournament_id: str, status: int = 200, top: int | None = None
) -> Response:
    return Response(await club.tournaments.view(viewer, tournament_id, top), status, media_type="application/json")
