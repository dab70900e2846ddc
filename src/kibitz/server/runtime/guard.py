"""Guards every HTTP exchange, with a limit on the body coming in, and protective headers going out."""

import re

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kibitz.club.archive.uploads import MAX_UPLOAD_BYTES
from kibitz.server.bodies import MAX_BODY_BYTES
from kibitz.server.errors import TooLarge

_LARGER_BODIES = {
    "/v1/organiser/accounts": 512 * 1024,
    "/v1/archive/imports": MAX_UPLOAD_BYTES,
    "/api/token/test": 64 * 1024,
    "/api/import": 128 * 1024,
}
_HASHED_ASSET = re.compile(r"/assets/.+-[\w-]{8}\.\w+")
_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


def guard(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        received_bytes = 0

        # Starlette's own limit answers in plain text, and our clients are promised JSON.
        async def receive_within_limit() -> Message:
            nonlocal received_bytes
            message = await receive()
            received_bytes += len(message.get("body", b""))
            most_bytes = _LARGER_BODIES.get(scope["path"], MAX_BODY_BYTES)
            if max(received_bytes, int(dict(scope["headers"]).get(b"content-length", 0))) > most_bytes:
                refusal = TooLarge(
                    "a request body is at most {kib:,} KiB here", key="too_large", kib=most_bytes // 1024
                )
                raise HTTPException(413) from refusal
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Hashed assets never change. Everything else may, and may be private.
                lasting = _HASHED_ASSET.fullmatch(scope["path"]) and message["status"] < 400
                caching = b"public, max-age=31536000, immutable" if lasting else b"no-store"
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
            await send(message)

        if scope["type"] != "lifespan":
            _spoil_nuls(scope)
        if scope["type"] == "http":
            await app(scope, receive_within_limit, send_with_headers)
        else:
            await app(scope, receive, send)

    return guarded


def _spoil_nuls(scope: Scope) -> None:
    """No id or name holds a NUL, and PostgreSQL cannot look one up, so it becomes another character that none holds."""
    scope["path"] = scope["path"].replace("\0", "\x01")
    scope["query_string"] = scope["query_string"].replace(b"%00", b"%01")
