"""Turns whatever is refused into {code, message, key, params}, with a status."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, get_args

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from prometheus_client import Counter
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from kibitz.club.refusals import Malformed, Problem
from kibitz.games import MoveError
from kibitz.games.errors import InvalidValueError, KeyedError
from kibitz.storage.database import Unavailable
from kibitz.tables.actions import RequestType
from kibitz.tables.refusals import NotFound, Refusal


class ForeignOrigin(Refusal):
    code = "foreign_origin"


class WrongMethod(Refusal):
    code = "wrong_method"


class TooLarge(Refusal):
    code = "too_large"


EXPECTED = (Refusal, MoveError, InvalidValueError, Unavailable, ValidationError, RequestValidationError, HTTPException)

_CODES_BY_STATUS = {
    401: ["unauthorized"],
    403: ["not_seated", "not_invited", "forbidden", "fair_play", "foreign_origin"],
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


def describe(error: Exception) -> Problem:
    """What to tell the client about one of the EXPECTED errors. It is counted as told."""
    problem = Problem.of(_as_refusal(error))
    _REFUSALS.labels(problem.code).inc()
    return problem


def _as_refusal(error: Exception) -> KeyedError | Unavailable:
    match error:
        case Refusal() | MoveError() | Unavailable():
            return error
        case InvalidValueError():
            return Malformed.because(error)
        case ValidationError() | RequestValidationError():
            return _first_fault(error.errors())
        case HTTPException(status_code=404):
            return NotFound("Not Found", key="no_such_route")
        case HTTPException(status_code=405):
            return WrongMethod("Method Not Allowed", key="wrong_method")
        case HTTPException(__cause__=Refusal() as cause):  # raised while FastAPI was reading a body
            return cause
        case HTTPException():
            return Malformed("{detail}", key="unreadable_body", detail=error.detail)
    raise error


def answer_refusals(app: FastAPI) -> None:
    for kind in EXPECTED:
        app.add_exception_handler(kind, respond)


async def respond(_: Request, error: Exception) -> JSONResponse:
    problem = describe(error)
    headers = error.headers if isinstance(error, HTTPException) else None
    return JSONResponse(asdict(problem), _STATUS_BY_CODE[problem.code], headers)


def _first_fault(faults: Sequence[Mapping[str, Any]]) -> Malformed:
    fault = faults[0]
    path = [part for part in fault["loc"] if isinstance(part, str) and part != "body"]
    match fault["type"]:
        case "value_error":
            return Malformed.because(fault["ctx"]["error"])
        case "union_tag_invalid" | "union_tag_not_found":
            types = ", ".join(["move", *get_args(RequestType)])
            return Malformed("an action's type is one of: {types}", key="unknown_action", types=types)
        case _ if not path:
            return Malformed(
                "send a JSON object in UTF-8, over HTTP with Content-Type: application/json", key="json_needed"
            )
        case "missing":
            return Malformed("{field} is missing", key="field_missing", field=path[-1])
        case "extra_forbidden" | "unexpected_keyword_argument":
            return Malformed("there is no field {field!r}", key="unknown_field", field=path[-1])
    detail = fault["msg"][0].lower() + fault["msg"][1:]
    return Malformed("{field}: {detail}", key="bad_field", field=path[-1], detail=detail)
