"""Has requests that only read pass the club's turnstile, so that a crowd of loading pages holds up no move."""

from starlette.types import ASGIApp, Receive, Scope, Send

from kibitz.club.core import Core


def reads_take_turns(app: ASGIApp, club: Core) -> ASGIApp:
    async def in_turn(scope: Scope, receive: Receive, send: Send) -> None:
        # A table's socket never waits, since its clock may be running.
        if scope.get("method") == "GET" or scope.get("path") == "/v1/lobby/socket":
            await club.turnstile.wait()
        await app(scope, receive, send)

    return in_turn
