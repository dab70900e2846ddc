"""Routes that sign the caller up, in and out, manage their account, and find other members."""

from dataclasses import asdict, dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import AfterValidator, Field

from kibitz.club.members import accounts, memberships, names, passwords, players, preferences, tokens
from kibitz.club.members.accounts import Session
from kibitz.club.members.preferences import Preferences
from kibitz.club.members.settings import Settings
from kibitz.club.members.tokens import SCOPES, ApiToken, Scope
from kibitz.server.bodies import Body, LookedUp, Page
from kibitz.server.callers import Address, Anyone, Owner, TheClub, Viewer, forget, remember
from kibitz.tables.terms import Player

router = APIRouter(prefix="/v1")

_NewPassword = Annotated[str, AfterValidator(passwords.acceptable)]


class _Entry(Body):
    shared_device: bool = False


class NewGuest(_Entry):
    name: Annotated[str, AfterValidator(names.guest_name)]


class NewAccount(_Entry):
    name: Annotated[str, AfterValidator(names.account_name)]
    password: _NewPassword
    bot: bool = False
    setup_key: str | None = None


class Confirmation(Body):
    password: str


class NewSession(Confirmation, _Entry):
    name: LookedUp
    id: LookedUp | None = None


class PasswordChange(Confirmation):
    new_password: _NewPassword


class NewToken(Body):
    label: Annotated[str, AfterValidator(names.label)]
    scopes: Annotated[frozenset[Scope], Field(min_length=1)] = frozenset(SCOPES)


@dataclass(frozen=True, slots=True)
class GroupName:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Me:
    player: Player | None
    organiser: bool
    settings: Settings
    teacher: bool
    groups: list[GroupName]
    preferences: Preferences | None  # none without an account


@dataclass(frozen=True, slots=True)
class IssuedToken(ApiToken):
    token: str


@dataclass(frozen=True, slots=True)
class TokenPage:
    tokens: list[ApiToken]
    more: bool


@dataclass(frozen=True, slots=True)
class PlayerPage:
    players: list[Player]
    more: bool


@router.get("/players")
async def find_players(
    club: TheClub, _: Viewer, search: Annotated[str, Query(max_length=256)] = "", page: Page = 1
) -> PlayerPage:
    return PlayerPage(*await club.database.read(players.active, search, page))


@router.get("/me")
async def show_me(club: TheClub, caller: Anyone) -> Me:
    held = caller.credential
    if held is None:
        return Me(None, False, caller.settings, False, [], None)
    groups = [GroupName(*each) for each in (await club.database.look_up(memberships.visible_to, held)).items()]
    chosen = await club.database.look_up(preferences.read, held.player.id) if held.player.has_account else None
    organiser, teacher = held.is_organiser and held.is_session, held.is_teacher and held.is_session
    return Me(held.player, organiser, caller.settings, teacher, groups, chosen)


@router.patch("/me/preferences")
async def change_preferences(body: Preferences, club: TheClub, owner: Owner) -> Preferences:
    return await preferences.change(club, owner, body)


@router.post("/guests", status_code=201)
async def admit_guest(
    body: NewGuest, club: TheClub, caller: Anyone, address: Address, request: Request, response: Response
) -> Session:
    session = await accounts.admit_guest(club, caller, body.name, address)
    remember(request, response, session.token, body.shared_device)
    return session


@router.post("/accounts", status_code=201)
async def sign_up(
    body: NewAccount, club: TheClub, caller: Anyone, address: Address, request: Request, response: Response
) -> Session:
    session = await accounts.sign_up(club, caller, body.name, body.password, address, body.bot, body.setup_key)
    is_for_another = body.bot or (caller.credential and caller.credential.is_organiser)
    if not is_for_another:
        remember(request, response, session.token, body.shared_device)
    return session


@router.post("/sessions", status_code=201)
async def sign_in(
    body: NewSession, club: TheClub, _: Anyone, address: Address, request: Request, response: Response
) -> Session:
    session = await accounts.sign_in(club, body.name, body.password, address, body.id)
    remember(request, response, session.token, body.shared_device)
    return session


@router.delete("/sessions/current", status_code=204)
async def sign_out(club: TheClub, caller: Anyone, response: Response) -> None:
    session = caller.as_session()
    await accounts.revoke(club, session.player.id, session.token_id)
    forget(response)


@router.post("/me/password", status_code=204)
async def change_password(body: PasswordChange, club: TheClub, owner: Owner, address: Address) -> None:
    await accounts.change_password(club, owner, body.password, body.new_password, address)


@router.post("/me/close", status_code=204)
async def close_account(body: Confirmation, club: TheClub, owner: Owner, address: Address, response: Response) -> None:
    await accounts.close(club, owner, body.password, address)
    forget(response)


@router.get("/me/tokens")
async def list_tokens(club: TheClub, owner: Owner, page: Page = 1) -> TokenPage:
    return TokenPage(*await club.database.read(tokens.api_tokens, owner.player.id, page))


@router.post("/me/tokens", status_code=201)
async def add_token(body: NewToken, club: TheClub, owner: Owner) -> IssuedToken:
    token, secret = await accounts.add_token(club, owner.player.id, body.label, tuple(sorted(body.scopes)), owner)
    return IssuedToken(**asdict(token), token=secret)


@router.delete("/me/tokens/{token_id}", status_code=204)
async def revoke_token(token_id: str, club: TheClub, owner: Owner) -> None:
    await accounts.revoke(club, owner.player.id, token_id)
