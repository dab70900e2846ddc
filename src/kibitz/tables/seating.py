"""Opening a table, and sitting down at one."""

from dataclasses import replace
from random import Random
from secrets import compare_digest

from kibitz.games import new_game, settled_options
from kibitz.games.catalogue import describe
from kibitz.tables.clocks import odds_s
from kibitz.tables.events import Event, Joined, Opened
from kibitz.tables.refusals import BadOptions, NotAllowed, NotInvited
from kibitz.tables.table import Table
from kibitz.tables.terms import Origin, Player, Terms, Vacancy

MAX_SPAN = 30


def open_table(
    terms: Terms, opener: Player, seat: int | None, unix_ms: int, rng: Random, computer_seats: list[int] | None = None
) -> list[Event]:
    """The first events of a log. By default the opener's seat is drawn at random, and a computer takes all the rest.

    Where the seat is drawn, the first of a clock's times is the opener's.
    """
    try:
        if terms.rated:
            _require_rateable(terms, opener, seat)
        terms = replace(terms, options=settled_options(terms.game, terms.options))
        game = new_game(terms.game, **terms.options)
    except ValueError as fault:
        raise BadOptions.because(fault) from None
    if game.span > MAX_SPAN:
        raise BadOptions("a table's board is at most {most} by {most}", key="board_too_large", most=MAX_SPAN)
    for move in terms.moves:
        game.play(move)
    terms = replace(terms, moves=tuple(game.history))
    if game.outcome:
        raise BadOptions(
            "that position is already over: {reason}", key="position_over", reason=game.outcome.reason.replace("_", " ")
        )
    if terms.rated and game.seats != 2:
        raise BadOptions("a rated game has two seats", key="rated_needs_two_seats")
    if terms.pass_and_play:
        if terms.clock or terms.computer:
            raise BadOptions("a pass-and-play table has no clock and no computer", key="pass_and_play_plain")
        return [Opened(replace(terms, takebacks=True), unix_ms), *(Joined(seat, opener) for seat in range(game.seats))]
    if len(odds_s(terms.clock)) not in (0, game.seats):
        raise BadOptions("the clock needs one time for each of the {seats} seats", key="clock_seats", seats=game.seats)
    named = (computer_seats or []) + ([] if seat is None else [seat])
    if not set(named) <= set(range(game.seats)) or len(set(named)) < len(named):
        raise BadOptions(
            "a seat is a number from 0 to {last}, and holds one player", key="bad_seat", last=game.seats - 1
        )
    if computer_seats is not None and not (terms.computer and 0 < len(computer_seats) < game.seats):
        raise BadOptions(
            "computer_seats needs a computer level, and lists at least one seat but not all", key="bad_computer_seats"
        )
    free = [each for each in range(game.seats) if each not in named]
    if seat is None:
        seat = free.pop(rng.randrange(len(free)))
        terms = terms.turned(seat)
    events: list[Event] = [Opened(terms, unix_ms), Joined(seat, opener)]
    if level := terms.computer:
        events += [Joined(each, Player.computer(n, level)) for n, each in enumerate(sorted(computer_seats or free), 1)]
    return events


def open_vacant(terms: Terms, opener: Player, vacancy: Vacancy, unix_ms: int, rng: Random) -> list[Event]:
    """The first events of a log for a table that others will sit at. To reserve its seats is to choose them."""
    if vacancy.reserved and not len(vacancy.reserved) == len(set(vacancy.reserved)) == 2:
        raise BadOptions("seats are reserved for two different players", key="bad_reservation")
    opened = open_table(terms, opener, 0 if vacancy.reserved else None, unix_ms, rng)[0]
    assert isinstance(opened, Opened)
    return [replace(opened, vacancy=vacancy)]


def open_pairing(terms: Terms, first: Player, second: Player, unix_ms: int) -> list[Event]:
    """The first events of a log for two who have agreed on terms that `open_table` accepts."""
    terms = replace(terms, options=settled_options(terms.game, terms.options))
    return [Opened(terms, unix_ms), Joined(0, first), Joined(1, second)]


def open_rematch(table: Table, players: list[Player], unix_ms: int, level: int | None = None) -> list[Event]:
    """The first events of the next table's log. Everyone moves up a seat, and the first goes last.

    With a `level`, the computer changes to it.
    """
    score = table.score
    if level:
        players = [player.at_level(level) for player in players]
    joined = [Joined(seat, player) for seat, player in enumerate(players[1:] + players[:1])]
    terms = replace(table.terms.turned(-1), paired=False, origin=Origin("series", table.id))
    terms = replace(terms, computer=level or terms.computer)
    if not terms.moves:  # which may be legal only from the start that they were given for
        terms = replace(terms, options=describe(terms.game).rotate(terms.options))
    return [Opened(terms, unix_ms, score[1:] + score[:1]), *joined]


def join(table: Table, player: Player, invitation: str | None, rng: Random, seat: int | None = None) -> list[Event]:
    """Give the player a free seat, by default at random, unless they have one."""
    if table.seat_of(player) is not None:
        return []
    wanted = table.terms.invitation
    if wanted and not compare_digest(wanted.encode(), (invitation or "").encode()):
        raise NotInvited("this table needs its invitation link", key="invitation_needed")
    if table.outcome:
        raise NotAllowed("this table has closed", key="table_closed")
    if table.status != "waiting":
        raise NotAllowed("every seat is taken", key="table_full")
    require_eligible(table.terms, player)
    free = [each for each, sitter in enumerate(table.seats) if sitter is None]
    if table.opened.vacancy and (reserved := table.opened.vacancy.reserved):
        if player.id not in reserved:
            raise NotInvited("the seats at this table are reserved", key="seats_reserved")
        free = [reserved.index(player.id)]
    if seat is None:
        return [Joined(rng.choice(free), player)]
    if table.terms.rated:
        raise _seats_are_drawn()
    if seat not in free:
        raise NotAllowed("that seat is not free", key="seat_taken")
    return [Joined(seat, player)]


def require_eligible(terms: Terms, player: Player) -> None:
    if terms.rated and not player.has_account:
        raise NotAllowed("guests cannot play rated games: sign up or sign in first", key="rated_needs_account")


def require_equal_times(terms: Terms) -> None:
    """For games that count, and wherever the club chooses who meets whom."""
    if odds_s(terms.clock):
        raise BadOptions("time odds are not for rated games, tournaments or a whole class", key="no_time_odds")


def _require_rateable(terms: Terms, opener: Player, seat: int | None) -> None:
    require_eligible(terms, opener)
    require_equal_times(terms)
    if seat is not None:
        raise _seats_are_drawn()
    if terms.moves or describe(terms.game).chooses_start(terms.options):
        raise BadOptions("a rated game begins from the standard start", key="rated_needs_standard_start")
    if terms.computer or terms.pass_and_play:
        raise BadOptions("a rated game is between two accounts", key="rated_needs_two_accounts")
    if terms.takebacks:
        raise BadOptions("a rated game has no takebacks", key="rated_no_takebacks")


def _seats_are_drawn() -> BadOptions:
    return BadOptions(
        "in a rated game seats are drawn at random, so no seat or colour can be chosen", key="rated_seats_drawn"
    )
