"""Challenges as clients are told of them. An open challenge is a table that was opened with nobody seated."""

from kibitz.club.archive.export import PGN_GAMES, chess_at
from kibitz.club.club import Club
from kibitz.club.lobby.queries import Challenge, DeclineReason, Status
from kibitz.club.members import players
from kibitz.club.ratings import profiles
from kibitz.games import new_game
from kibitz.server.lichess import words
from kibitz.server.lichess.words import COLOURS, Json, present
from kibitz.tables.clocks import Clock, DaysPerMove
from kibitz.tables.table import Table
from kibitz.tables.terms import Player, Terms

STATUSES: dict[Status, str] = {
    "open": "created",
    "accepted": "accepted",
    "declined": "declined",
    "cancelled": "canceled",
    "expired": "canceled",
}

DECLINE_SENTENCES: dict[DeclineReason, str] = {
    "generic": "No, thank you.",
    "later": "Not just now: ask again later.",
    "too_fast": "That clock is too fast for me.",
    "too_slow": "That clock is too slow for me.",
    "time_control": "I would rather play with another clock.",
    "rated": "I would rather play a rated game.",
    "casual": "I would rather play a casual game.",
    "standard": "I play only standard chess.",
    "variant": "I do not play that variant.",
    "no_bot": "I do not play bots.",
    "only_bot": "I play only bots.",
}


def decline_key(reason: DeclineReason) -> str:
    return reason.replace("_", "")


def is_direct(challenge: Challenge) -> bool:
    """Whether it is one that these clients know as a challenge: of chess, and to somebody."""
    return challenge.opponent is not None and challenge.terms.game in PGN_GAMES


async def challenge_view(club: Club, site: str, challenge: Challenge, viewer: Player) -> Json:
    terms, parties = challenge.terms, challenge.parties
    ratings = await profiles.of_players(club, challenge.id, terms, parties)
    challenger, *challenged = (
        {**words.light_user(party, parties), **words.rating(rating), "online": club.host.presence.is_online(party)}
        for party, rating in zip(parties, ratings["seats"], strict=True)
    )
    reason, is_set_up = challenge.reason, terms.options.get("fen") or terms.options.get("odds")
    return _common(site, challenge.id, terms) | {
        "challenger": challenger,
        "destUser": next(iter(challenged), None),
        **present(
            status=STATUSES[challenge.status],
            color="random" if challenge.seat is None else COLOURS[challenge.seat],
            finalColor=COLOURS[challenge.drawn_seat],
            direction="out" if challenge.challenger.id == viewer.id else "in",
            initialFen=new_game(terms.game, **terms.options).view()["fen"] if is_set_up else None,
            declineReason=reason and DECLINE_SENTENCES[reason],
            declineReasonKey=reason and decline_key(reason),
        ),
    }


async def open_challenge_view(club: Club, site: str, table: Table) -> Json:
    assert table.opened.vacancy
    reserved = [await club.database.read(players.by_id, each) for each in table.opened.vacancy.reserved]
    common = _common(site, table.id, table.terms)
    return common | {
        "status": "accepted" if all(table.seats) else "canceled" if table.outcome else "created",
        "challenger": None,
        "destUser": None,
        "color": "random",
        "open": present(userIds=[words.user_id(member.player) for member in reserved if member] or None),
        "urlWhite": f"{common['url']}?color=white",
        "urlBlack": f"{common['url']}?color=black",
        **present(initialFen=chess_at(table).position_at(0).fen() if table.terms.options else None),
    }


def _common(site: str, challenge_id: str, terms: Terms) -> Json:
    return {
        "id": challenge_id,
        "url": words.table_url(site, challenge_id),
        "variant": words.variant(terms),
        "rated": terms.rated,
        "speed": words.speed(terms.clock),
        "timeControl": _time_control(terms.clock),
        "perf": {"name": words.perf_name(terms), "icon": ""},
    }


def _time_control(clock: Clock | None) -> Json:
    if clock is None:
        return {"type": "unlimited"}
    if isinstance(clock, DaysPerMove):
        return {"type": "correspondence", "daysPerTurn": clock.days_per_move}
    shown = f"{clock.initial_s / 60:.3g}+{clock.increment_s}"
    return {"type": "clock", "limit": clock.initial_s, "increment": clock.increment_s, "show": shown}
