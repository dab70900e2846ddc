import pytest

from kibitz.club.club import Club
from kibitz.club.members import access, accounts, organiser, tokens
from kibitz.club.refusals import Unauthorized

pytestmark = pytest.mark.anyio


async def test_a_request_under_way_when_its_session_ends_changes_nothing(database):
    club = Club(database)
    card = await organiser.add_account(club, "Ada")
    session = await accounts.sign_in(club, card.name, card.password, "school")
    owner = (await access.identify(database, session.token)).as_owner()
    await organiser.set_status(club, session.id, "banned")
    restored = await organiser.set_status(club, session.id, "active")
    for request in (
        lambda: accounts.change_password(club, owner, card.password, "a thief's own", "school"),
        lambda: accounts.add_token(club, session.id, "a way back", tokens.SCOPES, owner),
        lambda: accounts.close(club, owner, card.password, "school"),
    ):
        with pytest.raises(Unauthorized):
            await request()
    assert await accounts.named(club, "Ada") == restored
    assert await database.read(tokens.count_api_tokens, session.id) == 0


async def test_a_card_works_as_a_child_types_it(database):
    club = Club(database)
    password = (await organiser.add_account(club, "Zoë Müller")).password
    for name, typed in [("Zoe Muller", password.upper()), ("muller, zoe", f"{password.replace('-', ' ')} ")]:
        assert (await accounts.sign_in(club, name, typed, "school")).name == "Zoë Müller"
    with pytest.raises(Unauthorized):
        await accounts.sign_in(club, "Zoe", password, "school")


async def test_names_that_differ_by_an_accent_keep_their_own_accounts(database):
    club = Club(database)
    cards = [await organiser.add_account(club, name) for name in ("Zoë", "Zoé")]
    for card in cards:
        for typed in (card.name, "zoe"):
            assert (await accounts.sign_in(club, typed, card.password, "school")).name == card.name
    with pytest.raises(Unauthorized):
        await accounts.sign_in(club, cards[0].name, cards[1].password, "school")
