from collections import Counter
from random import Random

import pytest

from kibitz.tables import seating
from kibitz.tables.refusals import BadOptions, NotAllowed, NotInvited
from kibitz.tables.terms import Terms
from tests.support.sitting import PLAYERS, Sitting


def test_seats_are_drawn_evenly():
    rng, terms = Random(0), Terms("line", {"seats": 3})
    drawn = Counter(seating.open_table(terms, PLAYERS[0], None, 0, rng)[1].seat for _ in range(600))
    assert all(150 < drawn[seat] < 250 for seat in range(3))


@pytest.mark.parametrize(
    ("terms", "seat", "cause"),
    [
        (Terms("draughts"), None, "no game"),
        (Terms("tictactoe", {"size": 2}), None, "size"),
        (Terms("tictactoe", {"size": 31}), None, "30 by 30"),
        (Terms("line", {"rows": 5, "cols": 31}), None, "30 by 30"),
        (Terms("chess", {"fen": "nonsense"}), None, "FEN"),
        (Terms("chess", {"fen": "4k3/8/8/8/8/8/8/4K3 w"}), None, "already over"),
        (Terms("chess"), 2, "seat"),
        (Terms("chess"), -1, "seat"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused_with_the_cause(terms, seat, cause):
    with pytest.raises(BadOptions, match=cause):
        seating.open_table(terms, PLAYERS[0], seat, 0, Random())


def test_joining_twice_takes_one_seat():
    assert seating.join(Sitting(full=False).table, PLAYERS[0], None, Random()) == []


@pytest.mark.parametrize("invitation", [None, "", "wrong", "sécret"])
def test_an_invite_only_table_needs_its_invitation(invitation):
    table = Sitting(full=False, invitation="secret").table
    with pytest.raises(NotInvited):
        seating.join(table, PLAYERS[1], invitation, Random())


def test_nobody_joins_a_full_or_closed_table():
    closed = Sitting(full=False)
    closed.act(0, "abort")
    for sitting in (Sitting(), closed):
        with pytest.raises(NotAllowed):
            seating.join(sitting.table, PLAYERS[2], None, Random())
