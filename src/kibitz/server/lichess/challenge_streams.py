"""A seek or a challenge that stands for as long as its maker stays connected."""

from contextlib import suppress

from kibitz.club.club import Club
from kibitz.club.live import topics
from kibitz.club.lobby import challenges
from kibitz.club.lobby.queries import Challenge
from kibitz.club.members.access import Caller
from kibitz.server.lichess.challenge_views import STATUSES, challenge_view
from kibitz.server.lichess.streams import Lines, follow
from kibitz.storage.bus import Message
from kibitz.storage.database import Unavailable
from kibitz.tables.refusals import NotFound


async def stream_seek(club: Club, caller: Caller, seek: Challenge, lines: Lines) -> None:
    """It says nothing: the game arrives on the event stream."""
    if seek.status == "open":
        await _hold(club, caller, seek, lines)


async def stream_challenge(club: Club, site: str, caller: Caller, challenge: Challenge, lines: Lines) -> None:
    await lines.send(await challenge_view(club, site, challenge, challenge.challenger))
    closed = await _hold(club, caller, challenge, lines)
    await lines.send({"done": STATUSES[closed.status]})


async def _hold(club: Club, caller: Caller, held: Challenge, lines: Lines) -> Challenge:
    """Returns it once it has closed."""

    async def look(_: Caller, __: list[Message]) -> bool:
        nonlocal held
        held = await challenges.show(club, held.id, held.challenger)
        await challenges.keep_open(club, [held])
        return held.status != "open"

    try:
        await follow(club, caller, lines, look, topics.news(held.challenger.id))
    finally:
        if held.status == "open" and not held.is_lasting:
            with suppress(NotFound, Unavailable):  # it has just been taken, or will lapse
                await challenges.cancel(club, held.id, held.challenger)
    return held
