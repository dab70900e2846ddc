import pytest

from tests.support.client import Organiser
from tests.support.school import SchoolClass
from tests.support.tournament import Event
from tests.support.waiting import eventually


class Board:
    """The one wooden board of a round robin between two pupils."""

    def __init__(self, server, rated=True, over_the_board=True, **settings):
        self.group = group = SchoolClass(server)
        settings |= {"clock": {"initial_s": 600}, "rated": rated, "over_the_board": over_the_board}
        self.event = Event(group.teacher, "round_robin", group=group.id, **settings)
        self.event.enter(*group.pupils)
        [self.pairing] = self.event.pair()["pairings"]
        self.players = self.event.seated(self.pairing, group.pupils)

    def enter(self, result):
        self.event.set_result(self.pairing, result)

    def ratings(self):
        """Each seat's rating and games, if it has any."""
        profiles = [each.read(f"/v1/players/{each.name}")["ratings"] for each in self.players]
        return [(pools["chess-rapid"]["rating"], pools["chess-rapid"]["games"]) for pools in profiles if pools]

    def filed(self):
        return [game["id"] for game in self.players[0].read(f"/v1/archive?player={self.players[0].id}")["games"]]


def test_a_result_is_rated_once_and_a_correction_takes_its_place(server):
    board = Board(server)
    board.enter("1-0")
    [wrong] = board.filed()
    board.players[0].read(f"/v1/tables/{wrong}")
    board.enter("1-0")
    assert (board.ratings(), board.filed()) == ([(1662, 1), (1338, 1)], [wrong])

    board.enter("0-1")
    [right] = board.filed()
    assert board.ratings() == [(1338, 1), (1662, 1)]
    assert board.players[0].get(f"/v1/tables/{wrong}").status_code == 404
    assert board.players[0].read(f"/v1/tables/{right}")["tournament"] == board.event.id

    board.enter("+-")
    assert (board.ratings(), board.filed()) == ([], [])
    assert [each["result"] for each in board.event.pairings()] == ["+-"]


@pytest.mark.parametrize("first_move_s", [180, 1], ids=["at once", "after a forfeit"])
def test_two_who_were_given_a_screen_and_played_on_wood_are_rated_once(server, first_move_s):
    board = Board(server, over_the_board=False, first_move_s=first_move_s)
    if first_move_s == 1:
        eventually(lambda: board.event.pairings()[0]["result"] == "-+")
    board.enter("0-1")
    board.enter("1-0")
    assert board.ratings() == [(1662, 1), (1338, 1)]


@pytest.mark.parametrize("rated", [False, None])
def test_an_unrated_event_rates_nothing(server, rated):
    board = Board(server, rated=rated)
    board.enter("1-0")
    assert (board.ratings(), board.filed()) == ([], [])


@pytest.mark.parametrize("others", [["Visitor"], ["Visitor", "Another"]], ids=["no account", "and a bye"])
def test_only_a_game_between_two_accounts_is_rated(server, others):
    group = SchoolClass(server, pupils=1)
    event = Event(group.teacher, "round_robin", rated=True, over_the_board=True)
    event.enter(*group.pupils, *others)
    while event.view()["status"] != "finished":
        event.pair()
        event.settle()
    assert group.teacher.read(f"/v1/players/{group.pupils[0].name}")["ratings"] == {}


def test_a_correction_gives_no_rating_to_someone_who_has_been_erased(own_server):
    organiser, board = Organiser(own_server), Board(own_server)
    board.enter("1-0")
    erased = board.players.pop()
    organiser.request("DELETE", f"/v1/organiser/accounts/{erased.id}").raise_for_status()
    board.enter("1-0")
    assert board.ratings() == [(1662, 1)]
    board.enter("0-1")
    assert board.ratings() == []
