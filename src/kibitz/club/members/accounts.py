"""Becoming a player, signing in, and what owners may do to their accounts. Names and passwords come here checked."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from kibitz.club import limits, topics
from kibitz.club.club import Club
from kibitz.club.live import table_index
from kibitz.club.lobby import queries
from kibitz.club.members import passwords, players, tokens
from kibitz.club.members import settings as stored_settings
from kibitz.club.members.access import Caller
from kibitz.club.members.players import Member, Status
from kibitz.club.members.tokens import ApiToken, Credential, Scope
from kibitz.club.refusals import Forbidden, NameTaken, Unauthorized
from kibitz.storage import invalidations
from kibitz.tables.ids import random_id
from kibitz.tables.refusals import NotAllowed, NotFound
from kibitz.tables.terms import Player


@dataclass(frozen=True, slots=True)
class Session:
    id: str
    name: str
    token: str


async def admit_guest(club: Club, caller: Caller, name: str, address: str) -> Session:
    if not caller.settings.guests:
        raise Forbidden("this club takes no guests: sign in to play")
    await club.limits.spend(limits.NEW_PLAYERS, address)
    guest = Member(Player(new_player_id(), name), club.timekeeper.unix_ms())

    def store(connection: Connection) -> Session:
        require_free(connection, name)
        players.add(connection, guest)
        return _start_session(connection, guest.player, guest.created_unix_ms)

    return await club.database.write(store)


async def sign_up(
    club: Club, caller: Caller, name: str, password: str, address: str, bot: bool = False, setup_key: str | None = None
) -> Session:
    """A guest keeps their id, and with it their games."""
    by_organiser = caller.credential and caller.credential.is_organiser and caller.credential.is_session
    if setup_key is None and not caller.settings.sign_up and not by_organiser:
        raise Forbidden("this club's organiser makes its accounts")
    await club.limits.spend(limits.NEW_PLAYERS, address)
    password_hash, unix_ms = await passwords.hashed(password), club.timekeeper.unix_ms()

    def store(connection: Connection) -> Session:
        if setup_key is not None:
            if not stored_settings.is_setup_key(connection, setup_key):
                raise Forbidden("that link is wrong or has been used: `kibitz users organiser` makes an organiser")
            stored_settings.drop_setup_keys(connection)
        require_free(connection, name)
        held = tokens.credential(connection, caller.token) if caller.token and not bot else None
        guest = held.player if held and not held.player.has_account else None
        player = Player(guest.id if guest else new_player_id(), name, "bot" if bot else "account")
        member = Member(player, unix_ms, organiser=setup_key is not None, password_hash=password_hash)
        if guest:
            players.update(connection, member)
            end_access(connection, player.id, unix_ms)
        else:
            players.add(connection, member)
        return _start_session(connection, player, unix_ms)

    return await club.change(store)


async def sign_in(club: Club, name: str, password: str, address: str) -> Session:
    wrong = Unauthorized("that name and password do not match")
    member = await _authenticate(club, name, password, address, wrong)

    def store(connection: Connection) -> Session:
        now = member_of(connection, member.player.id)
        if now.password_hash != member.password_hash:
            raise wrong
        if now.status != "active":
            raise Forbidden(f"this account is {now.status}: the organiser can restore it")
        return _start_session(connection, now.player, club.timekeeper.unix_ms())

    return await club.database.write(store)


async def change_password(club: Club, owner: Credential, password: str, new_password: str, address: str) -> None:
    await _confirm(club, owner, password, address)
    password_hash = await passwords.hashed(new_password)

    def store(connection: Connection) -> None:
        _require_current(connection, owner)
        players.update(connection, replace(member_of(connection, owner.player.id), password_hash=password_hash))
        tokens.drop_other_sessions(connection, owner.player.id, owner.token_id)
        invalidations.post(connection, topics.access(owner.player.id))

    await club.change(store)


async def close(club: Club, owner: Credential, password: str, address: str) -> None:
    await _confirm(club, owner, password, address)
    await set_status(club, owner.player.id, "closed", owner)


async def set_status(club: Club, player_id: str, status: Status, asker: Credential | None = None) -> Member:
    def store(connection: Connection) -> Member:
        _require_current(connection, asker)
        member = replace(member_of(connection, player_id), status=status)
        if status != "active":
            if players.organisers(connection) == [player_id]:
                raise NotAllowed("the club would have no organiser: `kibitz users organiser` makes another")
            end_access(connection, player_id, club.timekeeper.unix_ms())
        players.update(connection, member)
        return member

    member = await club.change(store)
    await club.host.enforce_forfeits()
    club.bus.publish(topics.LOBBY)
    return member


async def become_bot(club: Club, player_id: str) -> None:
    """For good. No game or rating of a person's may pass for a bot's, so it must come before the first."""

    def store(connection: Connection) -> None:
        member = member_of(connection, player_id)
        if member.player.kind == "bot":
            return
        if table_index.record_of(connection, player_id).keys() - {"void"}:
            raise NotAllowed("an account that has played a game cannot become a bot")
        players.update(connection, replace(member, player=replace(member.player, kind="bot")))
        _interrupt(connection, player_id, club.timekeeper.unix_ms())

    await club.change(store)


async def add_token(
    club: Club, player_id: str, label: str, scopes: tuple[Scope, ...], asker: Credential | None = None
) -> tuple[ApiToken, str]:
    """The new API token, and its secret."""
    token, secret = ApiToken(random_id(12), label, scopes, club.timekeeper.unix_ms()), _new_secret()

    def store(connection: Connection) -> None:
        _require_current(connection, asker)
        if (status := member_of(connection, player_id).status) != "active":
            raise Forbidden(f"this account is {status}")
        club.limits.require_below(tokens.count_api_tokens(connection, player_id), limits.TOKENS_AN_ACCOUNT, "tokens")
        tokens.add_api_token(connection, player_id, secret, token)

    await club.database.write(store)
    return token, secret


async def revoke(club: Club, player_id: str, token_id: str) -> None:
    """Ends an API token or a session."""

    def store(connection: Connection) -> None:
        if not tokens.drop(connection, player_id, token_id):
            raise NotFound("there is no such token")
        invalidations.post(connection, topics.access(player_id))

    await club.change(store)


async def named(club: Club, name: str) -> Member:
    member = await club.database.read(players.by_name, name)
    if member is None:
        raise NotFound("there is no account of that name")
    return member


def new_player_id() -> str:
    return random_id(12)


def member_of(connection: Connection, player_id: str) -> Member:
    member = players.by_id(connection, player_id)
    if member is None:
        raise NotFound("there is no such player")
    return member


def require_free(connection: Connection, name: str) -> None:
    if players.by_name(connection, name):
        raise NameTaken("that name belongs to an account: choose another, or sign in")


def end_access(connection: Connection, player_id: str, unix_ms: int) -> None:
    """Ends the player's sessions, tokens and challenges, and has every node close their connections."""
    tokens.drop_all(connection, player_id)
    _interrupt(connection, player_id, unix_ms)


def _interrupt(connection: Connection, player_id: str, unix_ms: int) -> None:
    """Cancels the player's challenges, and has their connections ask again who they are."""
    invalidations.post(connection, topics.access(player_id))
    for challenge in queries.of_player(connection, player_id, unix_ms):
        if challenge.status == "open":
            queries.close(connection, challenge, "cancelled", unix_ms)


def _require_current(connection: Connection, asker: Credential | None) -> None:
    """A request that was under way when its session ended must not undo a reset or a ban, or outlive one."""
    if asker and not tokens.has(connection, asker.player.id, asker.token_id):
        raise Unauthorized("you have been signed out")


async def _confirm(club: Club, owner: Credential, password: str, address: str) -> None:
    await _authenticate(club, owner.player.name, password, address, Forbidden("that is not your password"))


async def _authenticate(club: Club, name: str, password: str, address: str, wrong: Exception) -> Member:
    member = await club.database.read(players.by_name, name)
    stored = member.password_hash if member else None
    # The count goes with the hash, so a reset lets in at once a pupil who had been guessing.
    async with club.limits.guess(tokens.hashed(stored or players.name_key(name)), address):
        if not await passwords.matches(stored, password) or member is None:
            raise wrong
    return member


def _start_session(connection: Connection, player: Player, unix_ms: int) -> Session:
    secret = _new_secret()
    tokens.add_session(connection, player.id, secret, random_id(12), unix_ms)
    return Session(player.id, player.name, secret)


def _new_secret() -> str:
    return random_id(32)
