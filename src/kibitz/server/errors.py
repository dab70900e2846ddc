"""Every refusal leaves the server as {code, message}."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from prometheus_client import Counter
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from kibitz.games import MoveError
from kibitz.storage.database import Unavailable
from kibitz.tables.actions import RequestType
from kibitz.tables.refusals import Refusal


class Malformed(Refusal):
    code = "malformed"


class ForeignOrigin(Refusal):
    code = "foreign_origin"


EXPECTED = (Refusal, MoveError, Unavailable, ValidationError, RequestValidationError, HTTPException)

_CODES_BY_STATUS = {
    401: ["unauthorized"],
    403: ["not_seated", "not_invited", "forbidden", "foreign_origin"],
    404: ["not_found"],
    405: ["wrong_method"],
    409: ["not_your_turn", "stale_version", "not_allowed", "game_over", "no_claim", "name_taken"],
    413: ["too_large"],
    422: ["malformed", "bad_options", "unreadable_move", "illegal_move", "ambiguous_move"],
    429: ["rate_limited", "server_full"],
    503: ["unavailable"],
}
_STATUS_BY_CODE = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes}
_REFUSALS = Counter("kibitz_refusals", "Refusals sent over HTTP or a socket", ["code"])


@dataclass(frozen=True, slots=True)
class Problem:
    code: str
    message: str


def describe(error: Exception) -> Problem:
    """What to tell the client about one of the EXPECTED errors. It is counted as told."""
    problem = _problem(error)
    _REFUSALS.labels(problem.code).inc()
    return problem


def _problem(error: Exception) -> Problem:
    match error:
        case Refusal() | MoveError():
            return Problem(error.code, str(error))
        case Unavailable():
            return Problem(error.code, "the server cannot do that just now: try again")
        case ValidationError() | RequestValidationError():
            return Problem("malformed", _first_fault(error.errors()))
        case HTTPException():
            return Problem(_CODES_BY_STATUS.get(error.status_code, ["malformed"])[0], error.detail)
    raise error


def answer_refusals(app: FastAPI) -> None:
    for kind in EXPECTED:
        app.add_exception_handler(kind, respond)


async def respond(_: Request, error: Exception) -> JSONResponse:
    problem = describe(error)
    headers = error.headers if isinstance(error, HTTPException) else None
    return JSONResponse({"code": problem.code, "message": problem.message}, _STATUS_BY_CODE[problem.code], headers)


def _first_fault(faults: Sequence[Mapping[str, Any]]) -> str:
    fault = faults[0]
    path = [part for part in fault["loc"] if isinstance(part, str) and part != "body"]
    match fault["type"]:
        case "value_error":
            return str(fault["ctx"]["error"])
        case "union_tag_invalid" | "union_tag_not_found":
            return f"an action's type is one of: move, {', '.join(get_args(RequestType))}"
        case _ if not path:
            return "send a JSON object in UTF-8, over HTTP with Content-Type: application/json"
        case "missing":
            return f"{path[-1]} is missing"
        case "extra_forbidden" | "unexpected_keyword_argument":
            return f"there is no field {path[-1]!r}"
    return f"{path[-1]}: {fault['msg'][0].lower()}{fault['msg'][1:]}"
