"""What clients send. They mix queries, forms and JSON, and send null or nothing for what is unset."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from fastapi import Depends, Request
from pydantic import BaseModel, ConfigDict
from pydantic_core import from_json
from starlette.requests import ClientDisconnect

from kibitz.club.refusals import Malformed


class Fields(BaseModel):
    """A field that we do not know is ignored: clients send many that only Lichess has a use for."""

    model_config = ConfigDict(str_max_length=256)

    @classmethod
    async def sent(cls, request: Request) -> Self:
        """For `Depends`."""
        return cls.read({**request.query_params, **await _body_fields(request)})

    @classmethod
    def read(cls, given: Mapping[str, object]) -> Self:
        return cls.model_validate({name: value for name, value in given.items() if value not in (None, "")})


def listed(text: str, most: int) -> list[str]:
    """The different items of a comma-separated list. PostgreSQL cannot look up a NUL, and no id holds one."""
    items = dict.fromkeys(item.strip() for item in text.replace("\0", "\x01").split(","))
    items.pop("", None)
    if len(items) > most:
        raise Malformed("list at most {most:,} at a time", key="too_many_listed", most=most)
    return list(items)


async def _body(request: Request) -> bytes:
    try:
        return await request.body()
    except ClientDisconnect:
        raise Malformed("the request was cut short", key="request_cut_short") from None


async def _body_fields(request: Request) -> dict[str, Any]:
    body = await _body(request)
    if not body.strip():
        return {}
    if "json" not in request.headers.get("content-type", "") and not body.lstrip().startswith(b"{"):
        async with request.form() as form:
            return dict(form)
    try:
        fields = from_json(body, allow_inf_nan=False)
    except ValueError as fault:
        raise Malformed("the body is not JSON: {cause}", key="not_json", cause=str(fault)) from None
    if not isinstance(fields, dict | None):
        raise Malformed("send a form or a JSON object", key="form_or_object_needed")
    return fields or {}


async def _text(request: Request) -> str:
    return (await _body(request)).decode(errors="replace")


Text = Annotated[str, Depends(_text)]  # the whole body, whatever its Content-Type
