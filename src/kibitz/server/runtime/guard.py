"""Guards every HTTP exchange, with limits on what comes in, and protective headers and fair turns going out."""

import asyncio
import re
from dataclasses import asdict
from time import monotonic

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kibitz.club.archive.uploads import MAX_UPLOAD_BYTES
from kibitz.club.refusals import Problem
from kibitz.club.study.chapters import MAX_CHAPTER_BYTES
from kibitz.club.study.practice.sources import MAX_FILE_BYTES
from kibitz.club.tournaments.importing import MAX_TRF_BYTES
from kibitz.server.bodies import MAX_BODY_BYTES
from kibitz.server.errors import TooLarge

MAX_HEAD_BYTES = 64 * 1024
HEAD_TOO_LARGE = Problem.of(
    TooLarge(
        "a request's address and headers are at most {kib} KiB", key="headers_too_large", kib=MAX_HEAD_BYTES // 1024
    )
)

_TURN_S = 0.002
_LARGER_BODIES = {
    "/v1/organiser/accounts": 512 * 1024,
    "/v1/archive/imports": MAX_UPLOAD_BYTES,
    "/v1/tournaments/imports": MAX_TRF_BYTES,
    "/v1/positions": 32 * 1024,
    "/api/token/test": 64 * 1024,
    "/api/import": 128 * 1024,
}
_CHAPTERS = re.compile(r"/v1/(chapters|studies)(/.*)?")
_PUZZLE_FILES = re.compile(r"/v1/groups/[^/]+/homework/imports")
_HASHED_ASSET = re.compile(r"/assets/.+-[\w-]{8}\.\w+")
_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


def guard(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        received_bytes, turn_began_s = 0, monotonic()

        # Starlette's own limit answers in plain text, and our clients are promised JSON.
        async def receive_within_limit() -> Message:
            nonlocal received_bytes
            message = await receive()
            received_bytes += len(message.get("body", b""))
            most_bytes = _most_bytes(scope["path"])
            if max(received_bytes, int(dict(scope["headers"]).get(b"content-length", 0))) > most_bytes:
                refusal = TooLarge(
                    "a request body is at most {kib:,} KiB here", key="too_large", kib=most_bytes // 1024
                )
                raise HTTPException(413) from refusal
            return message

        async def send_with_headers(message: Message) -> None:
            nonlocal turn_began_s
            if message["type"] == "http.response.start":
                # Hashed assets never change. Everything else may, and may be private.
                lasting = _HASHED_ASSET.fullmatch(scope["path"]) and message["status"] < 400
                caching = b"public, max-age=31536000, immutable" if lasting else b"no-store"
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
            await send(message)
            # Sending waits only for a slow reader, so a stream to a quick one would never give way.
            if message.get("more_body") and monotonic() - turn_began_s > _TURN_S:
                await asyncio.sleep(0)
                turn_began_s = monotonic()

        if scope["type"] != "lifespan":
            _spoil_nuls(scope)
        if scope["type"] != "http":
            await app(scope, receive, send)
        elif _head_bytes(scope) > MAX_HEAD_BYTES:
            await JSONResponse(asdict(HEAD_TOO_LARGE), 431)(scope, receive, send_with_headers)
        else:
            await app(scope, receive_within_limit, send_with_headers)

    return guarded


def _most_bytes(path: str) -> int:
    if _PUZZLE_FILES.fullmatch(path):
        return MAX_FILE_BYTES
    return MAX_CHAPTER_BYTES if _CHAPTERS.fullmatch(path) else _LARGER_BODIES.get(path, MAX_BODY_BYTES)


def _head_bytes(scope: Scope) -> int:
    """Of a head that has arrived whole. The protocol refuses one that goes on and on."""
    headers = sum(len(name) + len(value) + len(": \r\n") for name, value in scope["headers"])
    return len(scope["path"]) + len(scope["query_string"]) + headers


def _spoil_nuls(scope: Scope) -> None:
    """No id or name holds a NUL, and PostgreSQL cannot look one up, so it becomes another character that none holds."""
    scope["path"] = scope["path"].replace("\0", "\x01")
    scope["query_string"] = scope["query_string"].replace(b"%00", b"%01")
