"""Opening a table, and sitting down at one."""

from dataclasses import replace
from random import Random
from secrets import compare_digest

from kibitz.games import new_game, settled_options
from kibitz.games.catalogue import chooses_start
from kibitz.tables.events import Event, Joined, Opened
from kibitz.tables.refusals import BadOptions, NotAllowed, NotInvited
from kibitz.tables.table import Table
from kibitz.tables.terms import Player, Terms, Vacancy

MAX_SPAN = 30

_SEATS_ARE_DRAWN = "in a rated game seats are drawn at random, so no seat or colour can be chosen"


def open_table(
    terms: Terms, opener: Player, seat: int | None, unix_ms: int, rng: Random, computer_seats: list[int] | None = None
) -> list[Event]:
    """The first events of a log. By default the opener's seat is drawn at random, and a computer takes all the rest."""
    if terms.rated:
        _require_rateable(terms, opener, seat)
    terms = replace(terms, options=settled_options(terms.game, terms.options))
    try:
        game = new_game(terms.game, **terms.options)
    except ValueError as fault:
        raise BadOptions(str(fault)) from None
    if game.span > MAX_SPAN:
        raise BadOptions(f"a table's board is at most {MAX_SPAN} by {MAX_SPAN}")
    if game.outcome:
        raise BadOptions(f"that position is already over: {game.outcome.reason.replace('_', ' ')}")
    if terms.rated and game.seats != 2:
        raise BadOptions("a rated game has two seats")
    if terms.pass_and_play:
        if terms.clock or terms.computer:
            raise BadOptions("a pass-and-play table has no clock and no computer")
        return [Opened(replace(terms, takebacks=True), unix_ms), *(Joined(seat, opener) for seat in range(game.seats))]
    named = (computer_seats or []) + ([] if seat is None else [seat])
    if not set(named) <= set(range(game.seats)) or len(set(named)) < len(named):
        raise BadOptions(f"a seat is a number from 0 to {game.seats - 1}, and holds one player")
    if computer_seats is not None and not (terms.computer and 0 < len(computer_seats) < game.seats):
        raise BadOptions("computer_seats needs a computer level, and lists at least one seat but not all")
    free = [each for each in range(game.seats) if each not in named]
    if seat is None:
        seat = free.pop(rng.randrange(len(free)))
    events: list[Event] = [Opened(terms, unix_ms), Joined(seat, opener)]
    if level := terms.computer:
        events += [Joined(each, Player.computer(n, level)) for n, each in enumerate(sorted(computer_seats or free), 1)]
    return events


def open_vacant(terms: Terms, opener: Player, vacancy: Vacancy, unix_ms: int, rng: Random) -> list[Event]:
    """The first events of a log for a table that others will sit at. To reserve its seats is to choose them."""
    opened = open_table(terms, opener, 0 if vacancy.reserved else None, unix_ms, rng)[0]
    assert isinstance(opened, Opened)
    return [replace(opened, vacancy=vacancy)]


def open_pairing(terms: Terms, first: Player, second: Player, unix_ms: int) -> list[Event]:
    """The first events of a log for two who have agreed on terms that `open_table` accepts."""
    terms = replace(terms, options=settled_options(terms.game, terms.options))
    return [Opened(terms, unix_ms), Joined(0, first), Joined(1, second)]


def open_rematch(table: Table, players: list[Player], unix_ms: int) -> list[Event]:
    """The first events of the next table's log. Everyone moves up a seat, and the first goes last."""
    score = table.score
    joined = [Joined(seat, player) for seat, player in enumerate(players[1:] + players[:1])]
    return [Opened(replace(table.terms, paired=False), unix_ms, score[1:] + score[:1]), *joined]


def join(table: Table, player: Player, invitation: str | None, rng: Random, seat: int | None = None) -> list[Event]:
    """Give the player a free seat, by default at random, unless they have one."""
    if table.seat_of(player) is not None:
        return []
    wanted = table.terms.invitation
    if wanted and not compare_digest(wanted.encode(), (invitation or "").encode()):
        raise NotInvited("this table needs its invitation link")
    if table.status != "waiting":
        raise NotAllowed("this table has closed" if table.outcome else "every seat is taken")
    require_eligible(table.terms, player)
    free = [each for each, sitter in enumerate(table.seats) if sitter is None]
    if table.opened.vacancy and (reserved := table.opened.vacancy.reserved):
        if player.id not in reserved:
            raise NotInvited("the seats at this table are reserved")
        free = [reserved.index(player.id)]
    if seat is None:
        return [Joined(rng.choice(free), player)]
    if table.terms.rated:
        raise BadOptions(_SEATS_ARE_DRAWN)
    if seat not in free:
        raise NotAllowed("that seat is not free")
    return [Joined(seat, player)]


def require_eligible(terms: Terms, player: Player) -> None:
    if terms.rated and not player.has_account:
        raise NotAllowed("guests cannot play rated games: sign up or sign in first")


def _require_rateable(terms: Terms, opener: Player, seat: int | None) -> None:
    require_eligible(terms, opener)
    if seat is not None:
        raise BadOptions(_SEATS_ARE_DRAWN)
    if chooses_start(terms.options):
        raise BadOptions("a rated game begins from the standard start")
    if terms.computer or terms.pass_and_play:
        raise BadOptions("a rated game is between two accounts")
    if terms.takebacks:
        raise BadOptions("a rated game has no takebacks")
