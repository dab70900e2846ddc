"""Becoming a player, signing in, and what owners may do to their accounts. Names and passwords come here checked."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.hooks import Chore
from kibitz.club.limits import Rate
from kibitz.club.live import table_index
from kibitz.club.live.host import Ruling, each_apart
from kibitz.club.members import access, guessing, names, passwords, players, receipts, tokens
from kibitz.club.members import settings as stored_settings
from kibitz.club.members.access import Caller
from kibitz.club.members.players import Member, Status
from kibitz.club.members.tokens import ApiToken, Credential, Scope
from kibitz.club.refusals import Forbidden, NameTaken, RateLimited, Unauthorized
from kibitz.storage import invalidations
from kibitz.tables import adjudication
from kibitz.tables.ids import random_id
from kibitz.tables.refusals import NotAllowed, NotFound
from kibitz.tables.terms import Player

TOKENS_AN_ACCOUNT = 50

_NEW_PLAYERS = Rate(
    "too many new players from this address: try again in a minute", key="too_many_new_players", count=300, minutes=1
)


@dataclass(frozen=True, slots=True)
class Session:
    id: str
    name: str
    token: str


def register(club: Core) -> None:
    club.hooks.chores.append(Chore(partial(enforce_forfeits, club), 2))
    club.hooks.chores.append(Chore(partial(_drop_old_receipts, club), 60))


async def admit_guest(club: Core, caller: Caller, name: str, address: str) -> Session:
    if not caller.settings.guests:
        raise Forbidden("this club takes no guests: sign in to play", key="no_guests")
    await club.limits.spend(_NEW_PLAYERS, address)
    guest = Member(Player(new_player_id(), name), club.timekeeper.unix_ms())

    def store(connection: Connection) -> Session:
        require_free(connection, name)
        players.add(connection, guest)
        return _start_session(connection, guest.player, guest.created_unix_ms)

    return await club.database.write(store)


async def sign_up(
    club: Core, caller: Caller, name: str, password: str, address: str, bot: bool = False, setup_key: str | None = None
) -> Session:
    """A guest keeps their id, and with it their games."""
    by_organiser = caller.credential and caller.credential.is_organiser and caller.credential.is_session
    if setup_key is None and not caller.settings.sign_up and not by_organiser:
        raise Forbidden("this club's organiser makes its accounts", key="no_sign_up")
    await club.limits.spend(_NEW_PLAYERS, address)
    password_hash, unix_ms = await passwords.hashed(password), club.timekeeper.unix_ms()

    def store(connection: Connection) -> Session:
        if setup_key is not None:
            if not stored_settings.is_setup_key(connection, setup_key):
                raise Forbidden(
                    "that link is wrong or has been used: `kibitz users organiser` makes an organiser",
                    key="wrong_setup_link",
                )
            stored_settings.drop_setup_keys(connection)
        require_free(connection, name)
        held = tokens.credential(connection, caller.token) if caller.token and not bot else None
        guest = held.player if held and not held.player.has_account else None
        player = Player(guest.id if guest else new_player_id(), name, "bot" if bot else "account")
        member = Member(player, unix_ms, organiser=setup_key is not None, password_hash=password_hash)
        if guest:
            players.update(connection, member)
            end_access(connection, club, player.id)
        else:
            players.add(connection, member)
        return _start_session(connection, player, unix_ms)

    return await club.change(store)


async def sign_in(club: Core, name: str, password: str, address: str, player_id: str | None = None) -> Session:
    """A card's `player_id` chooses the account in place of the name, which may have changed since it was printed."""
    wrong = Unauthorized("that name and password do not match", key="wrong_name_or_password")
    if player_id:
        holder = await club.database.read(players.by_id, player_id)
        member = await _check_password(club, holder, player_id, password, address, wrong)
    else:
        member = await _authenticate(club, name, password, address, wrong)

    def store(connection: Connection) -> Session:
        now = member_of(connection, member.player.id)
        if now.password_hash != member.password_hash:
            raise wrong
        if now.status != "active":
            raise Forbidden(
                "this account is {status}: the organiser can restore it", key="account_inactive", status=now.status
            )
        return _start_session(connection, now.player, club.timekeeper.unix_ms())

    return await club.database.write(store)


async def change_password(club: Core, owner: Credential, password: str, new_password: str, address: str) -> None:
    if not (owner.is_staff or (await club.database.read(stored_settings.read)).own_passwords):
        raise Forbidden("at this club a teacher or the organiser changes your password", key="no_own_passwords")
    await _confirm(club, owner, password, address)
    password_hash = await passwords.hashed(new_password)

    def store(connection: Connection) -> None:
        require_current(connection, owner)
        players.update(connection, replace(member_of(connection, owner.player.id), password_hash=password_hash))
        tokens.drop_other_sessions(connection, owner.player.id, owner.token_id)
        invalidations.post(connection, access.topic_of(owner.player.id))

    await club.change(store)


async def close(club: Core, owner: Credential, password: str, address: str) -> None:
    if not (owner.is_staff or (await club.database.read(stored_settings.read)).closing):
        raise Forbidden("at this club the organiser closes accounts", key="no_closing")
    await _confirm(club, owner, password, address)

    def store(connection: Connection) -> None:
        require_current(connection, owner)
        store_status(connection, club, owner.player.id, "closed")

    await club.change(store)
    await enforce_forfeits(club)


def store_status(connection: Connection, club: Core, player_id: str, status: Status) -> Member:
    """Returns the member as they were. Once it is committed, `enforce_forfeits` ends their games."""
    member = member_of(connection, player_id)
    if status != "active":
        require_another_organiser(connection, player_id)
    players.update(connection, replace(member, status=status))
    if status != "active":
        end_access(connection, club, player_id)
    return member


def require_another_organiser(connection: Connection, player_id: str) -> None:
    if players.organisers(connection) == [player_id]:
        raise NotAllowed(
            "the club would have no organiser: `kibitz users organiser` makes another", key="last_organiser"
        )


async def enforce_forfeits(club: Core) -> None:
    """It works from what is stored, so neither a crash nor a last-moment join lets a banned player play on."""

    def forfeit(player_id: str) -> Ruling:
        return lambda table, _: adjudication.forfeit(table, player_id)

    seats = await club.database.read(players.seats_of_the_inactive)
    await each_apart(club.host.overrule(table_id, forfeit(player_id)) for table_id, player_id in seats)


async def become_bot(club: Core, player_id: str) -> None:
    """For good. No game or rating of a person's may pass for a bot's, so it must come before the first."""

    def store(connection: Connection) -> None:
        member = member_of(connection, player_id)
        if member.player.kind == "bot":
            return
        if table_index.record_of(connection, player_id).keys() - {"void"}:
            raise NotAllowed("an account that has played a game cannot become a bot", key="too_late_to_become_bot")
        players.update(connection, replace(member, player=replace(member.player, kind="bot")))
        _interrupt(connection, club, player_id)

    await club.change(store)


async def add_token(
    club: Core, player_id: str, label: str, scopes: tuple[Scope, ...], asker: Credential | None = None
) -> tuple[ApiToken, str]:
    """The new API token, and its secret."""
    token, secret = ApiToken(random_id(12), label, scopes, club.timekeeper.unix_ms()), _new_secret()

    def store(connection: Connection) -> None:
        require_current(connection, asker)
        if (status := member_of(connection, player_id).status) != "active":
            raise Forbidden("this account is {status}", key="token_for_inactive", status=status)
        if club.limits.is_reached(tokens.count_api_tokens(connection, player_id), TOKENS_AN_ACCOUNT):
            raise RateLimited("you can have {most} tokens at once", key="too_many_tokens", most=TOKENS_AN_ACCOUNT)
        tokens.add_api_token(connection, player_id, secret, token)

    await club.database.write(store)
    return token, secret


async def revoke(club: Core, player_id: str, token_id: str) -> None:
    """Ends an API token or a session."""

    def store(connection: Connection) -> None:
        if not tokens.drop(connection, player_id, token_id):
            raise NotFound("there is no such token", key="no_such_token")
        invalidations.post(connection, access.topic_of(player_id))

    await club.change(store)


async def named(club: Core, name: str) -> Member:
    member = await club.database.read(players.by_name, name)
    if member is None:
        raise NotFound("there is no account of that name", key="no_such_account")
    return member


def new_player_id() -> str:
    return random_id(12)


def member_of(connection: Connection, player_id: str) -> Member:
    member = players.by_id(connection, player_id)
    if member is None:
        raise _no_such_player()
    return member


def require_free(connection: Connection, name: str) -> None:
    if players.by_name(connection, name):
        raise NameTaken("that name belongs to an account: choose another, or sign in", key="name_taken")


def end_access(connection: Connection, club: Core, player_id: str) -> None:
    """Ends the player's sessions and tokens, and has every node close their connections."""
    tokens.drop_all(connection, player_id)
    _interrupt(connection, club, player_id)


def require_current(connection: Connection, asker: Credential | None) -> None:
    """A request that was under way when its session ended must not undo a reset or a ban, or outlive one."""
    if asker and not tokens.has(connection, asker.player.id, asker.token_id):
        raise Unauthorized("you have been signed out", key="signed_out")


async def _drop_old_receipts(club: Core) -> None:
    await club.database.write(partial(receipts.drop_expired, unix_ms=club.timekeeper.unix_ms()))


def _interrupt(connection: Connection, club: Core, player_id: str) -> None:
    """Has the player's connections ask again who they are, and other subjects drop what waited on the player."""
    invalidations.post(connection, access.topic_of(player_id))
    for hook in club.hooks.access_changed:
        hook(connection, player_id, club.timekeeper.unix_ms())


async def _confirm(club: Core, owner: Credential, password: str, address: str) -> None:
    member = await club.database.read(member_of, owner.player.id)
    wrong = Forbidden("that is not your password", key="wrong_password")
    await _check_password(club, member, owner.player.name, password, address, wrong)


async def _authenticate(club: Core, name: str, password: str, address: str, wrong: Exception) -> Member:
    """Where the name as typed could mean several accounts, the password says which, and is a guess at each."""
    *others, last = await club.database.read(players.meant_by, name) or (None,)
    for member in others:
        with suppress(type(wrong), RateLimited):
            return await _check_password(club, member, name, password, address, wrong)
    return await _check_password(club, last, name, password, address, wrong)


async def _check_password(
    club: Core, member: Member | None, name: str, password: str, address: str, wrong: Exception
) -> Member:
    """While ordinary guesses are locked out, what could be a card's password is still tried, but only as printed."""
    if member:
        account = await club.database.read(guessing.counted_as, member)
    else:
        account = tokens.hashed(" ".join(names.words(name)))
    printed = passwords.as_on_a_card(password)

    async def attempt(typed: str) -> Member:
        async with guessing.guess(club.limits, account, address, like_a_card=typed.strip().lower() == printed):
            if not await passwords.matches(member.password_hash if member else None, typed) or member is None:
                raise wrong
        return member

    try:
        return await attempt(password)
    except RateLimited:
        if printed:
            with suppress(type(wrong)):
                return await attempt(printed)
        raise


def _no_such_player() -> NotFound:
    return NotFound("there is no such player", key="no_such_player")


def _start_session(connection: Connection, player: Player, unix_ms: int) -> Session:
    secret = _new_secret()
    tokens.add_session(connection, player.id, secret, random_id(12), unix_ms)
    return Session(player.id, player.name, secret)


def _new_secret() -> str:
    return random_id(32)
