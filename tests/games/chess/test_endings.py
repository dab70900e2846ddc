"""Automatic endings, claims and withdrawals."""

import pytest

from kibitz import MoveError, Outcome, Reason, new_game

KNIGHTS_OUT_AND_BACK = "Nf3 Nf6 Ng1 Ng8 "
MATE_IN_ONE = "k7/8/1K6/8/8/8/8/7R w - - {} 90"


def played(moves, fen=None):
    game = new_game("chess", fen=fen)
    for move in moves.split():
        game.play(move)
    return game


def assert_no_claim(game):
    with pytest.raises(MoveError) as refusal:
        game.claim_draw()
    assert refusal.value.code == "no_claim"
    assert game.outcome is None


@pytest.mark.parametrize(
    ("fen", "moves", "outcome"),
    [
        (None, "f3 e5 g4 Qh4", Outcome(1, Reason.CHECKMATE)),
        ("8/k1P5/2K5/8/8/8/8/8 w", "c8=Q", Outcome(None, Reason.STALEMATE)),
        ("8/k1P5/2K5/8/8/8/8/8 w", "c8=R", None),
        ("8/k1P5/2K5/8/8/8/8/8 w", "c8=N", Outcome(None, Reason.DEAD_POSITION)),
        ("k7/2K5/8/8/8/8/7r/6B1 w", "Bxh2", Outcome(None, Reason.DEAD_POSITION)),
        (None, KNIGHTS_OUT_AND_BACK * 3 + "Nf3 Nf6 Ng1", None),
        (None, KNIGHTS_OUT_AND_BACK * 4, Outcome(None, Reason.FIVEFOLD_REPETITION)),
        (MATE_IN_ONE.format(148), "Rh2", None),
        (MATE_IN_ONE.format(149), "Rh2", Outcome(None, Reason.SEVENTY_FIVE_MOVES)),
        ("k7/8/8/8/8/8/P7/K7 w - - 149 90", "a3", None),
        ("k7/8/8/8/8/8/7n/K6R w - - 149 90", "Rxh2", None),
    ],
)
def test_a_game_ends_by_itself_exactly_when_the_laws_say(fen, moves, outcome):
    assert played(moves, fen).outcome == outcome


def test_a_stalemate_without_mating_material_is_named_a_dead_position():
    assert played("Bxg1", "k7/2K5/8/8/8/8/7B/6r1 w").outcome == Outcome(None, Reason.DEAD_POSITION)


def test_a_mate_on_the_seventy_fifth_move_is_checkmate():
    assert played("Rh8", MATE_IN_ONE.format(149)).outcome == Outcome(0, Reason.CHECKMATE)


def test_a_game_set_up_in_a_final_position_is_over_at_once():
    game = new_game("chess", fen="k6R/8/1K6/8/8/8/8/8 b")
    assert (game.outcome, game.legal_moves()) == (Outcome(0, Reason.CHECKMATE), [])


def test_the_move_that_repeats_a_third_time_can_carry_a_claim():
    game = played(KNIGHTS_OUT_AND_BACK + "Nf3 Nf6 Ng1")
    assert_no_claim(game)
    assert game.claiming_moves() == ["f6g8"]
    assert game.play("Ng8") is None
    assert game.claim_draw() == game.outcome == Outcome(None, Reason.THREEFOLD_REPETITION)


def test_the_starting_position_counts_towards_a_repetition():
    game = played("Kd2 Kd7 Ke1 Ke8 Kf2 Kf7 Ke1 Ke8", "4k3/8/8/8/8/4P3/8/4K3 w")
    assert game.claim_draw() == Outcome(None, Reason.THREEFOLD_REPETITION)


def test_a_position_with_a_legal_en_passant_is_not_repeated_without_it():
    assert_no_claim(played("e4 Nf6 e5 d5 Bc4 Nc6 Bf1 Nb8 Bc4 Nc6 Bf1 Nb8"))


def test_an_en_passant_that_a_pin_forbids_does_not_set_a_position_apart():
    game = played("d5" + " Ka4 Rh6 Ka5 Rh5" * 2, "4k3/3p4/8/K3P2r/8/8/8/8 b")
    assert game.claimable_draw() == Reason.THREEFOLD_REPETITION


def test_a_position_with_castling_rights_is_not_repeated_without_them():
    assert_no_claim(played("Rh2 Kd8 Rh1 Ke8 " * 2, "4k3/8/8/8/8/8/8/4K2R w K"))


def test_undone_moves_do_not_count_towards_a_repetition():
    game = played(KNIGHTS_OUT_AND_BACK * 2)
    game.undo(4)
    assert_no_claim(game)


def test_fifty_moves_can_be_claimed_from_the_hundredth_ply():
    game = played("Rh2", MATE_IN_ONE.format(98))
    assert_no_claim(game)
    game.play("Kb8")
    assert game.claim_draw() == Outcome(None, Reason.FIFTY_MOVES)


def test_a_move_that_ends_the_game_is_not_listed_as_carrying_a_claim():
    game = played("", MATE_IN_ONE.format(99))
    assert set(game.legal_moves()) - set(game.claiming_moves()) == {"h1h8"}


def test_after_a_wrong_claim_the_move_stands_and_play_goes_on():
    game = played("e4")
    assert_no_claim(game)
    game.play("e5")
    assert game.history == ["e4", "e5"]


@pytest.mark.parametrize("reason", [Reason.RESIGNATION, Reason.TIMEOUT])
@pytest.mark.parametrize(
    ("fen", "winner"),
    [
        ("8/8/8/4k3/4p3/8/4K3/8 b", None),
        ("8/8/8/4k3/4p3/4N3/4K3/8 b", 0),
        ("q7/8/8/4k3/8/4N3/4K3/8 b", None),
        ("r7/8/8/4k3/8/4B3/4K3/8 b", None),
    ],
    ids=["bare-king", "knight-v-pawn", "knight-v-queen", "bishop-v-rook"],
)
def test_a_withdrawal_loses_only_to_a_side_that_could_mate(fen, winner, reason):
    assert new_game("chess", fen=fen).withdraw(1, reason) == Outcome(winner, reason)


def test_a_record_replays_past_a_fivefold_repetition():
    game = new_game("chess")
    for move in (KNIGHTS_OUT_AND_BACK * 5).split():
        game.replay(move)
    assert (game.ply, game.outcome) == (20, None)


def test_a_record_replays_from_a_start_that_is_judged_dead():
    game = new_game("chess", fen="4k3/8/8/8/8/8/8/4KB2 w")
    game.replay("Bg2")
    assert (game.history, game.outcome) == (["Bg2"], None)
