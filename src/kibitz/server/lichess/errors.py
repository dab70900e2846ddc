"""Here a refusal leaves the server as {error}."""

from fastapi import Request
from fastapi.responses import JSONResponse

from kibitz.server.errors import describe

_STATUS_BY_CODE = {
    "unauthorized": 401,
    "forbidden": 403,
    "fair_play": 403,
    "not_found": 404,
    "not_seated": 404,
    "wrong_method": 405,
    "too_large": 413,
    "rate_limited": 429,
    "server_full": 429,
    "unavailable": 503,
}


async def respond(_: Request, error: Exception) -> JSONResponse:
    problem = describe(error)
    status = _STATUS_BY_CODE.get(problem.code, 400)
    return JSONResponse({"error": problem.message}, status, {"Retry-After": "60"} if status == 429 else None)
