"""Slows down whoever guesses at passwords, without locking out a classroom that shares their address."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sqlalchemy import Connection, select

from kibitz.club.limits import Limits, Rate
from kibitz.club.members.players import Member
from kibitz.club.members.tokens import hashed
from kibitz.club.refusals import RateLimited
from kibitz.storage.schema.members import players

_AT_A_NAME = Rate("too many wrong passwords: try again in 5 minutes", key="too_many_guesses", count=10, minutes=5)
_FROM_ANYWHERE = Rate(
    "too many wrong passwords for this name: try again in 5 minutes",
    key="too_many_guesses_at_name",
    count=50,
    minutes=5,
)
_LIKE_A_CARD = Rate(
    "too many wrong passwords for this name: try again in 5 minutes",
    key="too_many_guesses_at_name",
    count=500,
    minutes=5,
)
_AT_ANYONE = Rate(
    "too many wrong passwords from this address: try again in 5 minutes",
    key="too_many_guesses_from_address",
    count=100,
    minutes=5,
)
_WHEN_SUSPECT = 4  # three typos, and then the right one


def counted_as(connection: Connection, member: Member) -> str:
    """What guesses at the account are counted under. A reset or `lift_lock` changes it, for every address and node."""
    lifted = connection.scalar(select(players.c.locks_lifted).filter_by(id=member.player.id))
    return hashed(f"{member.player.id} {member.password_hash} {lifted}")


def lift_lock(connection: Connection, player_id: str) -> None:
    connection.execute(players.update().filter_by(id=player_id).values(locks_lifted=players.c.locks_lifted + 1))


@asynccontextmanager
async def guess(limits: Limits, account: str, address: str, *, like_a_card: bool = False) -> AsyncIterator[None]:
    """Wraps a password check, which raises if it fails. It is counted first, so parallel guesses gain nothing.

    An address that guesses at many names gets fewer tries at each, rather than none: it may be a classroom. Typos
    stop counting against it once their maker is in. A card's password is too long to be guessed, so a guess of that
    form is counted apart, and generously: what one pupil types by hand must not shut another out.
    """
    if like_a_card:
        await limits.spend(_LIKE_A_CARD, account)
        yield
        return
    is_suspect = await limits.spent(_AT_ANYONE, address) >= _AT_ANYONE.item.amount
    if is_suspect and await limits.spent(_AT_A_NAME, account, address) >= _WHEN_SUSPECT:
        raise _AT_A_NAME.refusal()
    await limits.spend(_AT_A_NAME, account, address)
    await limits.spend(_FROM_ANYWHERE, account)
    try:
        yield
    except Exception:
        with suppress(RateLimited):
            await limits.spend(_AT_ANYONE, address)
        raise
    typos = max(0, await limits.spent(_AT_A_NAME, account, address) - 1)
    await limits.refund(_AT_ANYONE, typos, address)
    await limits.forgive(_AT_A_NAME, account, address)
    await limits.forgive(_FROM_ANYWHERE, account)
