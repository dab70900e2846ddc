"""A table with its referee and a clock that the test turns by hand."""

from random import Random

import pytest

from kibitz import MoveError
from kibitz.tables import referee, seating
from kibitz.tables.actions import Move, Request
from kibitz.tables.events import Entry
from kibitz.tables.refusals import Refusal
from kibitz.tables.table import Table, WorkingTable
from kibitz.tables.terms import Player, Terms

PLAYERS = [Player(f"p{seat}", f"Player {seat}") for seat in range(6)]


class Sitting:
    """PLAYERS[n] sits in seat n."""

    def __init__(self, game="chess", *, full=True, **terms):
        self.now_ms = 0
        self.away_ms = {}
        self.log = [Entry(1, 0, seating.open_table(Terms(game, **terms), PLAYERS[0], 0, 0, Random()))]
        self.table = WorkingTable.rebuild("table", self.log)
        for player in PLAYERS[1 : self.table.game.seats if full and not terms.get("pass_and_play") else 1]:
            self.record(seating.join(self.table, player, self.table.terms.invitation, _FirstChoice()))

    def record(self, events):
        if events:
            self.log.append(Entry(self.table.seq + 1, self.now_ms, events))
            self.table.apply(self.log[-1])
        return events

    def wait(self, ms):
        self.now_ms += ms
        self.record(referee.expire(self.table, self.now_ms))

    def act(self, seat, action):
        action = Request(action) if isinstance(action, str) else action
        self.record(referee.expire(self.table, self.now_ms, PLAYERS[seat], action))
        return self.record(referee.judge(self.table, PLAYERS[seat], action, self.now_ms, self.away_ms))

    def play(self, moves, **extras):
        for move in moves.split():
            self.act(PLAYERS.index(self.table.seats[self.table.game.turn]), Move(move, self.table.version, **extras))

    def refusal(self, seat, action):
        """The code that the action is refused with, having checked that it changed nothing."""
        with pytest.raises((Refusal, MoveError)) as refused:
            self.act(seat, action)
        assert vars(self.table) == vars(Table.rebuild("table", self.log))
        return refused.value.code

    @property
    def clocks_ms(self):
        return [self.table.remaining_ms(seat, self.now_ms) for seat in range(self.table.game.seats)]

    @property
    def result(self):
        return self.table.outcome and (self.table.outcome.winner, self.table.outcome.reason)


class _FirstChoice:
    def choice(self, options):
        return options[0]
