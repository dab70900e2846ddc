"""Says who is calling, and what the club lets them do. Nothing is cached, so a ban holds at once."""

from dataclasses import dataclass, field

from sqlalchemy import Connection

from kibitz.club.members import settings, tokens
from kibitz.club.members.settings import Settings
from kibitz.club.members.tokens import Credential, Scope
from kibitz.club.refusals import Forbidden, Unauthorized
from kibitz.storage.database import Database
from kibitz.tables.terms import Player

SETTINGS_TOPIC = "the settings"


@dataclass(frozen=True, slots=True)
class Caller:
    """Each `as_` method returns the caller in that role, or raises the refusal."""

    token: str | None = field(repr=False)
    credential: Credential | None
    settings: Settings

    @property
    def topics(self) -> list[str]:
        """Those that say when to call `identify_again`."""
        return [SETTINGS_TOPIC, *([topic_of(self.credential.player.id)] if self.credential else [])]

    def as_viewer(self) -> Player | None:
        if self.credential is None and not self.settings.watching:
            raise Unauthorized("this club is private: sign in to see it", key="club_private")
        return self.credential.player if self.credential else None

    def as_player(self, *scopes: Scope) -> Player:
        """Needs one of the scopes; by default, one that can play."""
        credential, scopes = self._signed_in(), scopes or ("board:play", "bot:play")
        if not credential.is_session and not any(scope in credential.scopes for scope in scopes):
            raise Forbidden("Missing scope: this token needs {scopes}", key="missing_scope", scopes=" or ".join(scopes))
        return credential.player

    def as_account(self, *scopes: Scope) -> Player:
        player = self.as_player(*scopes)
        if not player.has_account:
            raise Forbidden("that needs an account: sign up first", key="account_needed")
        return player

    def as_session(self) -> Credential:
        credential = self._signed_in()
        if not credential.is_session:
            raise Forbidden("an API token can play, but cannot manage an account", key="session_needed")
        return credential

    def as_owner(self) -> Credential:
        credential = self.as_session()
        self.as_account()
        return credential

    def as_organiser(self) -> Credential:
        credential = self.as_session()
        if not credential.is_organiser:
            raise Forbidden("that is for the organiser", key="organiser_only")
        return credential

    def as_staff(self) -> Credential:
        """An organiser or a teacher. `staff.py` says which groups and pupils are theirs."""
        credential = self.as_session()
        if not (credential.is_organiser or credential.is_teacher):
            raise Forbidden("that is for the organiser or a teacher", key="staff_only")
        return credential

    def _signed_in(self) -> Credential:
        if self.credential is None and self.settings.guests:
            raise Unauthorized("sign in, or give a name, first", key="name_needed")
        if self.credential is None:
            raise Unauthorized("sign in first", key="sign_in_needed")
        return self.credential


def topic_of(player_id: str) -> str:
    """It is invalidated when one of the player's tokens may have ended."""
    return f"access of {player_id}"


async def identify(database: Database, token: str | None) -> Caller:
    """A token that is unknown, or a guest's where there are no guests, proves nothing."""
    return await database.look_up(_caller, token)


async def identify_each(database: Database, secrets: list[str]) -> list[Caller]:
    return await database.read(lambda connection: [_caller(connection, token) for token in secrets])


async def identify_again(database: Database, caller: Caller) -> Caller:
    """Raises the refusal that ends a connection, if the caller may no longer keep it."""
    now = await identify(database, caller.token)
    if caller.credential and not now.credential:
        raise Unauthorized("you have been signed out", key="signed_out")
    now.as_viewer()
    return now


def _caller(connection: Connection, token: str | None) -> Caller:
    allowed = settings.read(connection)
    credential = tokens.credential(connection, token) if token else None
    if credential and not credential.player.has_account and not allowed.guests:
        credential = None
    return Caller(token, credential, allowed)
