"""Routes that rename, export and erase a person."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import AfterValidator

from kibitz.club.members import names, personal
from kibitz.club.members.roster import Account
from kibitz.server.bodies import Body
from kibitz.server.callers import Anyone, Organiser, Staff, TheClub

router = APIRouter(prefix="/v1")


class Renaming(Body):
    name: Annotated[str, AfterValidator(names.account_name)]


class _Zip(Response):
    media_type = "application/zip"


@router.patch("/organiser/accounts/{player_id}")
async def rename_account(player_id: str, body: Renaming, club: TheClub, actor: Staff) -> Account:
    return Account.of(await personal.rename(club, actor, player_id, body.name))


@router.get("/organiser/accounts/{player_id}/export", response_class=_Zip)
async def export_account(player_id: str, club: TheClub, actor: Staff) -> Response:
    return _download(player_id, await personal.export_pupil(club, actor, player_id))


@router.get("/me/export", response_class=_Zip)
async def export_me(club: TheClub, caller: Anyone) -> Response:
    player_id = caller.as_session().player.id
    return _download(player_id, await personal.export(club, player_id))


@router.delete("/organiser/accounts/{player_id}", status_code=204)
async def erase_account(player_id: str, club: TheClub, organiser: Organiser) -> None:
    await club.eraser.erase(organiser, player_id)


def _download(player_id: str, packed: bytes) -> Response:
    return _Zip(packed, headers={"Content-Disposition": f'attachment; filename="kibitz-{player_id}.zip"'})
