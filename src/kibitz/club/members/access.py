"""Who is calling, and what the club lets them do. Nothing is cached, so a ban holds from the next request."""

from dataclasses import dataclass, field

from sqlalchemy import Connection

from kibitz.club import topics
from kibitz.club.members import settings, tokens
from kibitz.club.members.settings import Settings
from kibitz.club.members.tokens import Credential, Scope
from kibitz.club.refusals import Forbidden, Unauthorized
from kibitz.storage.database import Database
from kibitz.tables.terms import Player


@dataclass(frozen=True, slots=True)
class Caller:
    """Each `as_` method returns the caller in that role, or raises the refusal."""

    token: str | None = field(repr=False)
    credential: Credential | None
    settings: Settings

    @property
    def topics(self) -> list[str]:
        """Whoever keeps a connection open follows these, and on a GAP calls `identify_again`."""
        return [topics.SETTINGS, *([topics.access(self.credential.player.id)] if self.credential else [])]

    def as_viewer(self) -> Player | None:
        if self.credential is None and not self.settings.watching:
            raise Unauthorized("this club is private: sign in to see it")
        return self.credential.player if self.credential else None

    def as_player(self, *scopes: Scope) -> Player:
        """Needs one of the scopes; by default, one that can play."""
        credential, scopes = self._signed_in(), scopes or ("board:play", "bot:play")
        if not any(scope in credential.scopes for scope in scopes):
            raise Forbidden(f"Missing scope: this token needs {' or '.join(scopes)}")
        return credential.player

    def as_account(self, *scopes: Scope) -> Player:
        player = self.as_player(*scopes)
        if not player.has_account:
            raise Forbidden("that needs an account: sign up first")
        return player

    def as_session(self) -> Credential:
        credential = self._signed_in()
        if not credential.is_session:
            raise Forbidden("an API token can play, but cannot manage an account")
        return credential

    def as_owner(self) -> Credential:
        credential = self.as_session()
        self.as_account()
        return credential

    def as_organiser(self) -> Credential:
        credential = self.as_session()
        if not credential.is_organiser:
            raise Forbidden("that is for the organiser")
        return credential

    def _signed_in(self) -> Credential:
        if self.credential is None:
            raise Unauthorized("sign in, or give a name, first" if self.settings.guests else "sign in first")
        return self.credential


async def identify(database: Database, token: str | None) -> Caller:
    """A token that is unknown, or a guest's where there are no guests, proves nothing."""
    return await database.look_up(_caller, token)


async def identify_each(database: Database, secrets: list[str]) -> list[Caller]:
    return await database.read(lambda connection: [_caller(connection, token) for token in secrets])


async def identify_again(database: Database, caller: Caller) -> Caller:
    """Raises the refusal that ends a connection, if the caller may no longer keep it."""
    now = await identify(database, caller.token)
    if caller.credential and not now.credential:
        raise Unauthorized("you have been signed out")
    now.as_viewer()
    return now


def _caller(connection: Connection, token: str | None) -> Caller:
    allowed = settings.read(connection)
    credential = tokens.credential(connection, token) if token else None
    if credential and not credential.player.has_account and not allowed.guests:
        credential = None
    return Caller(token, credential, allowed)
