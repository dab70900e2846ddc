"""The promises that every game in the catalogue keeps."""

import copy
import json
import pickle
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kibitz import GAME_NAMES, MoveError, Outcome, Reason, new_game
from kibitz.computer import choose_move
from kibitz.games.catalogue import describe
from tests.support.other_games import OTHER_GAMES, other_games_on_offer

pytestmark = pytest.mark.parametrize("name", [*GAME_NAMES, *OTHER_GAMES])


@pytest.fixture(scope="module", autouse=True)
def other_games():
    with other_games_on_offer():
        yield


def started(name):
    return new_game(name, number=100) if name == "chess960" else new_game(name)


def played(name, plies=10_000):
    """The same random game each time, cut short or played to its end."""
    game, rng = started(name), Random(0)
    while game.ply < plies and (moves := game.legal_moves()):
        assert game.play(rng.choice(moves)) == game.outcome
    return game


def state(game):
    return game.turn, game.history, game.outcome, game.active_seats, game.legal_moves(), game.view()


def test_legal_moves_run_out_exactly_when_the_game_ends(name):
    game = played(name)
    assert game.outcome is not None
    assert game.legal_moves() == []


def test_every_listed_move_is_distinct_and_playable(name):
    game = played(name, 2)
    moves, views = game.legal_moves(), set()
    for move in moves:
        game.play(move)
        views.add(json.dumps(game.view()))
        game.undo(1)
    assert len(views) == len(moves) > 0


def test_undo_passes_back_through_every_earlier_state(name):
    finished, game, states = played(name), started(name), []
    for move in finished.history:
        states.append(state(game))
        game.play(move)
    assert game == finished
    for ply, earlier in reversed(list(enumerate(states))):
        game.undo(1)
        assert state(game) == earlier
        assert finished.view(ply) == game.view()


def test_undoing_a_whole_game_restores_the_start(name):
    game = played(name)
    game.undo(len(game.history))
    assert state(game) == state(started(name))


def test_a_replayed_record_reaches_the_same_board_and_no_verdict(name):
    finished, game = played(name), started(name)
    for move in finished.history:
        game.replay(move)
    assert (game.view(), game.outcome) == (finished.view(), None)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda game: game.play("?"), "cannot read"),
        (lambda game: game.play(None), "a move is text"),
        (lambda game: game.claim_draw(), "no draw to claim"),
        (lambda game: game.undo(3), "cannot undo 3"),
        (lambda game: game.undo(-1), "cannot undo -1"),
        (lambda game: game.view(3), "no ply 3"),
        (lambda game: game.view(-1), "no ply -1"),
        (lambda game: game.withdraw(9, "resignation"), "seat 9"),
        (lambda game: game.withdraw(0, "checkmate"), "not by 'checkmate'"),
    ],
)
def test_a_refused_call_says_why_and_changes_nothing(name, call, words):
    game = played(name, 2)
    with pytest.raises(ValueError, match=words):
        call(game)
    assert state(game) == state(played(name, 2))


@settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow], max_examples=150
)
@given(text=st.text() | st.text("abehzNKQOx=+-012348 ", max_size=5) | st.from_regex(r"[NK]?[a-j]?\d", fullmatch=True))
def test_any_text_is_a_move_or_a_refusal_that_changes_nothing(name, text):
    game = played(name, 2)
    before = state(game)
    try:
        game.play(text)
    except MoveError as refusal:
        assert refusal.code in ("unreadable_move", "illegal_move", "ambiguous_move")
    else:
        game.undo(1)
    assert state(game) == before


def test_a_refusal_does_not_echo_a_huge_move(name):
    with pytest.raises(MoveError) as refusal:
        started(name).play("9" * 100_000)
    assert len(str(refusal.value)) < 200


def test_a_finished_game_refuses_moves_claims_and_withdrawals(name):
    game = played(name, 2)
    move = game.legal_moves()[0]
    game.withdraw(0, "resignation")
    before = state(game)
    for call in (lambda: game.play(move), game.claim_draw, lambda: game.withdraw(1, "timeout")):
        with pytest.raises(MoveError) as refusal:
            call()
        assert refusal.value.code == "game_over"
    assert state(game) == before


@pytest.mark.parametrize("reason", ["resignation", "timeout", "abandoned", "forfeit"])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_withdrawal_gives_the_game_to_the_seat_that_is_left(name, seat, reason):
    game, outcome = played(name, 2), Outcome(1 - seat, Reason(reason))
    assert (game.outcome_without(seat, reason), game.outcome) == (outcome, None)
    assert game.withdraw(seat, reason) == game.outcome == outcome
    assert game.legal_moves() == []


def test_undo_reopens_a_resigned_game(name):
    game = played(name, 2)
    game.withdraw(0, "resignation")
    game.undo(1)
    assert state(game) == state(played(name, 1))


def test_its_descriptor_names_its_class_and_seats_and_draws_its_moves(name):
    descriptor, game = describe(name), played(name, 2)
    assert type(game) is descriptor.rules
    assert len(set(descriptor.seat_names)) >= game.seats
    assert len({"".join(text for text, _ in descriptor.draw(game.view(ply), False)) for ply in range(3)}) == 3


@pytest.mark.parametrize("level", [1, 8])
def test_the_computer_gives_a_legal_move_and_leaves_the_game_as_it_was(name, level):
    game = played(name, 2)
    assert choose_move(game, level, nodes=300, seed=0) in game.legal_moves()
    assert state(game) == state(played(name, 2))


def test_every_view_survives_json(name):
    game = played(name)
    views = [game.view(ply) for ply in range(game.ply + 1)]
    assert json.loads(json.dumps(views)) == views


def test_changing_what_a_game_returned_does_not_change_the_game(name):
    game = played(name, 2)
    for returned in (game.history, game.movers, game.active_seats, game.legal_moves(), game.view()):
        returned.clear()
    assert state(game) == state(played(name, 2))


def test_a_copy_and_its_original_share_nothing_that_a_move_or_undo_changes(name):
    game = started(name)
    for move in played(name, 40).history:
        twin, before = copy.copy(game), pickle.dumps(game)
        twin.play(move)
        assert pickle.dumps(game) == before
        twin.undo(twin.ply)
        assert pickle.dumps(game) == before
        twin.withdraw(0, "resignation")
        assert pickle.dumps(game) == before
        game.play(move)


@pytest.mark.parametrize("slots", [(), ("notes",)], ids=["in its dict", "in a slot"])
def test_a_copy_has_its_own_of_whatever_a_subclass_adds(name, slots):
    original = played(name, 2)
    game = object.__new__(type("Annotated", (type(original),), {"__slots__": slots}))
    vars(game).update(vars(original))
    game.notes = {"words": ["a fine start"], "game": game, "moves": game._history}
    twin = copy.copy(game)
    twin.undo()
    twin.notes["words"].append("or not")
    assert (game.notes["words"], game.notes["moves"]) == (["a fine start"], played(name, 2).history)
    assert (twin.notes["words"], twin.notes["moves"]) == (["a fine start", "or not"], played(name, 1).history)
    assert twin.notes["game"] is twin


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_clone_is_equal_and_then_goes_its_own_way(name, clone):
    game, finished = played(name, 2), played(name)
    twin = clone(game)
    assert twin == game
    for move in finished.history[2:]:
        twin.play(move)
    assert twin == finished != game
    assert state(game) == state(played(name, 2))
