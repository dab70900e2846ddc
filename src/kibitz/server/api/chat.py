"""Routes for talking at a table."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic import AfterValidator

from kibitz.club.chat import talk
from kibitz.club.chat.queries import Line
from kibitz.club.members import names
from kibitz.server.bodies import Body
from kibitz.server.callers import Anyone, TheClub, viewer_of

router = APIRouter(prefix="/v1/tables", dependencies=[Depends(viewer_of)])


class NewLine(Body):
    text: Annotated[str, AfterValidator(names.chat_line)]


@dataclass(frozen=True, slots=True)
class Lines:
    lines: list[Line]
    more: bool


@router.get("/{table_id}/chat")
async def read_chat(
    table_id: str, club: TheClub, caller: Anyone, after: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> Lines:
    return Lines(*await talk.read(club, caller, table_id, after))


@router.post("/{table_id}/chat", status_code=201)
async def say(table_id: str, body: NewLine, club: TheClub, caller: Anyone) -> Line:
    return await talk.say(club, caller, table_id, body.text)
