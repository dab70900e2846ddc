import chess
import pytest

from kibitz import new_game


def test_every_start_has_its_published_number():
    for number in range(960):
        ours = new_game("chess960", number=number)
        assert ours.view()["fen"] == chess.Board.from_chess960_pos(number).fen()


def test_without_a_number_the_start_is_drawn_at_random():
    assert len({new_game("chess960").view()["fen"] for _ in range(20)}) > 1


@pytest.mark.parametrize("castling", ["O-O", "e1h1"])
def test_castling_is_king_takes_rook_even_from_the_usual_array(castling):
    game = new_game("chess960", number=518)
    for move in ["e4", "e5", "Nf3", "Nf6", "Be2", "Be7"]:
        game.play(move)
    assert {"e1h1", "e1g1"} & set(game.legal_moves()) == {"e1h1"}
    game.play(castling)
    assert (game.history[-1], game.position_at(7).piece_at("g1")) == ("O-O", "K")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"number": 960}, "0 to 959"),
        ({"number": -1}, "0 to 959"),
        ({"number": 1, "fen": chess.STARTING_FEN}, "not both"),
    ],
)
def test_a_bad_start_names_the_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        new_game("chess960", **options)
