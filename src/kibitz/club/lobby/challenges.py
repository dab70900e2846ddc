"""Making and answering challenges. A seek is a challenge to nobody in particular."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from random import SystemRandom

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.live import capacity, topics
from kibitz.club.lobby import matching, page, queries
from kibitz.club.lobby.matching import Match
from kibitz.club.lobby.queries import Challenge, DeclineReason
from kibitz.club.members import lesson_mode, players
from kibitz.club.refusals import RateLimited, ServerFull
from kibitz.games import new_game
from kibitz.games.catalogue import describe
from kibitz.tables import ids, seating
from kibitz.tables.clocks import DAY_MS, MINUTE_MS
from kibitz.tables.refusals import BadOptions, NotAllowed, NotFound
from kibitz.tables.terms import Player, Terms

LIFE_MS = MINUTE_MS
LASTING_LIFE_MS = 14 * DAY_MS
CHALLENGES_A_PLAYER = 20
CHALLENGES_TO_A_PLAYER = 100

_RNG = SystemRandom()


def register(club: Core) -> None:
    club.hooks.access_changed.append(queries.cancel_those_of)
    club.hooks.guests_shut_out.append(queries.cancel_those_of_guests)


async def make(
    club: Core,
    challenger: Player,
    terms: Terms,
    opponent: Player | None = None,
    seat: int | None = None,
    rating_range: tuple[int, int] | None = None,
    life_ms: int = LIFE_MS,
    people_only: bool = False,
) -> Challenge:
    """The challenge, renewed if it was already open; or the one that it was paired with."""
    _require_playable(terms, challenger, opponent, seat)
    if rating_range and rating_range[0] > rating_range[1]:
        raise BadOptions("a rating range gives its lowest rating first", key="rating_range_backwards")
    await club.limits.spend_on_game(challenger)

    def store(connection: Connection) -> Challenge | Match:
        unix_ms = club.timekeeper.unix_ms()
        lesson_mode.require_on(connection, "lobby", unix_ms, challenger, opponent)
        queries.drop_old(connection, unix_ms)
        capacity.require_room(connection, club.limits, [challenger.id], at_new_table=True, to_come=1)
        made = Challenge(
            id=ids.table_id(),
            challenger=challenger,
            opponent=opponent,
            terms=terms,
            seat=seat,
            drawn_seat=_RNG.randrange(2) if seat is None else seat,
            rating=matching.rating_of(connection, challenger, terms),
            rating_range=rating_range,
            until_unix_ms=unix_ms,
            people_only=people_only,
        )
        if opponent:
            _require_admitted(made, opponent)
        if match := matching.nearest_match(connection, club, made, unix_ms):
            return _take(connection, club, match, challenger, seat)
        already = matching.open_by(connection, challenger, unix_ms)
        if same := next((each for each in already if _asks(each) == _asks(made)), None):
            made = replace(same, is_set_aside=False)
        elif club.limits.is_reached(len(already), CHALLENGES_A_PLAYER):
            raise RateLimited(
                "you can have {most} open challenges at once", key="too_many_challenges", most=CHALLENGES_A_PLAYER
            )
        elif opponent and club.limits.is_reached(
            queries.count_open_to(connection, opponent.id, unix_ms), CHALLENGES_TO_A_PLAYER
        ):
            raise RateLimited("{name} has too many challenges to answer", key="opponent_swamped", name=opponent.name)
        made = replace(made, until_unix_ms=unix_ms + (LASTING_LIFE_MS if made.is_lasting else life_ms))
        queries.save(connection, made)
        return made

    return _announce(club, await club.database.write(store))


async def accept(club: Core, challenge_id: str, player: Player) -> Challenge:
    """The table then has the challenge's id."""

    def store(connection: Connection) -> Match:
        challenge = _open(connection, club, challenge_id, player)
        if challenge.challenger.id == player.id:
            raise NotAllowed("that is your own challenge", key="own_challenge")
        seating.require_eligible(challenge.terms, player)
        _require_admitted(challenge, player)
        if not matching.is_in_range(challenge, matching.rating_of(connection, player, challenge.terms)):
            raise NotAllowed("your rating is outside the range that was asked for", key="outside_rating_range")
        return _take(connection, club, challenge, player)

    return _announce(club, await club.database.write(store))


async def decline(club: Core, challenge_id: str, player: Player, reason: DeclineReason) -> Challenge:
    def store(connection: Connection) -> Challenge:
        challenge = _open(connection, club, challenge_id, player)
        if not challenge.opponent or challenge.opponent.id != player.id:
            raise NotAllowed("only the player who was challenged can decline", key="not_challenged")
        queries.note_heard(connection, player.id, challenge.id, club.timekeeper.unix_ms())
        return queries.close(connection, challenge, "declined", club.timekeeper.unix_ms(), reason)

    return _announce(club, await club.database.write(store))


async def cancel(club: Core, challenge_id: str, player: Player) -> Challenge:
    def store(connection: Connection) -> Challenge:
        challenge = _open(connection, club, challenge_id, player)
        if challenge.challenger.id != player.id:
            raise NotAllowed("only the player who made a challenge can cancel it", key="not_challenger")
        queries.note_heard(connection, player.id, challenge.id, club.timekeeper.unix_ms())
        return queries.close(connection, challenge, "cancelled", club.timekeeper.unix_ms())

    return _announce(club, await club.database.write(store))


async def call_off(club: Core, makers: list[Player]) -> None:
    """Cancels their offers of a game at once, since they now have something else to do."""

    def store(connection: Connection) -> list[Challenge]:
        unix_ms = club.timekeeper.unix_ms()
        return [each for maker in makers for each in matching.cancel_immediate(connection, maker, unix_ms)]

    if makers:
        _tell(club, await club.database.write(store))


async def set_aside(club: Core, left: Iterable[Challenge]) -> None:
    """Their maker could not start a game now. They lapse, unless `keep_open` takes them up again in time."""

    def store(connection: Connection, challenge: Challenge, unix_ms: int) -> Challenge:
        aside = replace(challenge, is_set_aside=True, until_unix_ms=unix_ms + LIFE_MS)
        queries.save(connection, aside)
        return aside

    await _change_immediate(club, [each for each in left if not each.is_set_aside], store)


async def keep_open(club: Core, kept: Iterable[Challenge]) -> None:
    """Call this every few seconds for challenges whose maker is waiting. It writes only when one is due."""

    def store(connection: Connection, challenge: Challenge, unix_ms: int) -> Challenge | Match:
        renewed = replace(challenge, is_set_aside=False, until_unix_ms=unix_ms + LIFE_MS)
        queries.save(connection, renewed)
        is_back = challenge.is_set_aside and challenge.opponent is None
        is_back = is_back and not lesson_mode.is_off(connection, "lobby", challenge.challenger, unix_ms)
        if is_back and (match := matching.nearest_match(connection, club, renewed, unix_ms)):
            with suppress(RateLimited, ServerFull):  # with no room, it goes on waiting
                capacity.require_room(connection, club.limits, [renewed.challenger.id], at_new_table=True, to_come=1)
                return matching.pair(connection, club, renewed, match.challenger, match.seat)
        return renewed

    due_unix_ms = club.timekeeper.unix_ms() + LIFE_MS // 2
    await _change_immediate(
        club, [each for each in kept if each.is_set_aside or each.until_unix_ms < due_unix_ms], store
    )


async def of_player(club: Core, player: Player) -> list[Challenge]:
    """Those from or to the player that are open, or closed in the last minute."""
    return await club.database.read(queries.of_player, player.id, club.timekeeper.unix_ms())


async def show(club: Core, challenge_id: str, viewer: Player | None) -> Challenge:
    return await club.database.read(_visible, club, challenge_id, viewer)


async def opponent_called(club: Core, id_or_name: str) -> Player:
    member = await club.database.read(players.by_id_or_name, id_or_name)
    if member is None or member.status != "active":
        raise NotFound("there is no such player", key="no_such_player")
    return member.player


async def _change_immediate(
    club: Core, chosen: list[Challenge], change: Callable[[Connection, Challenge, int], Challenge | Match]
) -> None:
    """Changes those that need their maker at hand, each as it now stands, if it is still open."""

    def store(connection: Connection, challenge_id: str) -> Challenge | Match | None:
        unix_ms = club.timekeeper.unix_ms()
        challenge = queries.by_id(connection, challenge_id, unix_ms)
        return change(connection, challenge, unix_ms) if challenge and challenge.status == "open" else None

    for each in chosen:
        if each.status == "open" and not each.is_lasting and (changed := await club.database.write(store, each.id)):
            _announce(club, changed)


def _take(connection: Connection, club: Core, challenge: Challenge, taker: Player, wish: int | None = None) -> Match:
    """The taker is answered with the table, so it is news only to the challenger."""
    match = matching.pair(connection, club, challenge, taker, wish)
    queries.note_heard(connection, taker.id, challenge.id, match.opening.unix_ms)
    return match


def _require_playable(terms: Terms, challenger: Player, opponent: Player | None, seat: int | None) -> None:
    seating.open_table(terms, challenger, seat, 0, _RNG)
    if new_game(terms.game, **terms.options).seats != 2:
        raise BadOptions("a challenge is for two seats: open a table for more", key="challenge_needs_two_seats")
    if seat is None and describe(terms.game).rotate(terms.options) != terms.options:
        raise BadOptions("choose a seat, so that both players know who gives the odds", key="odds_need_a_seat")
    if opponent:
        seating.require_eligible(terms, opponent)
        if opponent.id == challenger.id:
            raise NotAllowed("you cannot challenge yourself", key="challenged_self")


def _require_admitted(challenge: Challenge, player: Player) -> None:
    if not challenge.admits(player):
        raise NotAllowed("that game is offered to people, not to bots", key="people_only")


def _gone() -> NotFound:
    return NotFound("that challenge is no longer open", key="challenge_gone")


def _asks(challenge: Challenge) -> object:
    return challenge.terms, challenge.opponent, challenge.seat, challenge.rating_range, challenge.people_only


def _visible(connection: Connection, club: Core, challenge_id: str, viewer: Player | None) -> Challenge:
    challenge = queries.by_id(connection, challenge_id, club.timekeeper.unix_ms())
    is_party = challenge and viewer and any(party.id == viewer.id for party in challenge.parties)
    if challenge is None or (challenge.opponent and not is_party):
        raise _gone()
    return challenge


def _open(connection: Connection, club: Core, challenge_id: str, player: Player) -> Challenge:
    challenge = _visible(connection, club, challenge_id, player)
    if challenge.status != "open":
        raise _gone()
    return challenge


def _announce(club: Core, change: Challenge | Match) -> Challenge:
    if isinstance(change, Challenge):
        _tell(club, [change])
        return change
    club.host.announce(change.opening)
    _tell(club, change.cancelled)
    return change.accepted


def _tell(club: Core, changed: list[Challenge]) -> None:
    for challenge in changed:
        for party in challenge.parties:
            club.bus.publish(topics.news(party.id))
        if challenge.opponent is None:
            club.bus.publish(page.CHANGES)
