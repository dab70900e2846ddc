import pickle
import runpy
import sys
from dataclasses import replace
from importlib import reload
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from kibitz import GAME_NAMES, Game, MoveError, learning
from kibitz.games.catalogue import CATALOGUE
from kibitz.learning import GameEnv

PROMOTING = "1n2k3/P7/8/8/8/8/7p/R3K1N1"
GAMES = [(name, {}) for name in GAME_NAMES] + [
    ("line", {"rows": 4, "cols": 7, "k": 3, "seats": 6}),
    ("line", {"rows": 5, "cols": 3, "k": 3, "seats": 3, "gravity": True}),
    ("chess", {"fen": f"{PROMOTING} w Q"}),
    ("chess", {"fen": f"{PROMOTING} b Q"}),
    ("chess960", {"fen": "1r3kr1/8/8/8/8/8/8/1R3KR1 w GBgb"}),
]


def play(env, moves):
    for move in moves.split():
        env.step(env.move_to_action(move))
    return env


def final_rewards(env):
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, _, _ = env.last()
        assert terminated
        env.step(None)
    return [rewards[agent] for agent in env.possible_agents]


# PettingZoo gives this advice about its own board games too, and silences it by their names.
@pytest.mark.filterwarnings(
    "ignore:Observation (is not a NumPy|space for each agent probably|numpy array is all zeros)"
)
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("name", "options"), GAMES)
def test_pettingzoos_own_tests_pass(name, options):
    env = GameEnv(name, **options)
    for agent in env.possible_agents:
        env.action_space(agent).seed(1)
    api_test(env, num_cycles=200)
    seed_test(lambda: GameEnv(name, **options), num_cycles=30)


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_the_mask_is_exactly_the_legal_moves(name, options):
    rng, env = Random(5), GameEnv(name, **options)
    env.reset(seed=5)
    while env.game.ply < 40 and not env.game.outcome:
        actions = list(np.flatnonzero(env.last()[0]["action_mask"]))
        moves = [env.action_to_move(action) for action in actions]
        assert sorted(moves) == sorted(env.game.legal_moves())
        assert [env.move_to_action(move) for move in moves] == actions
        assert sum(env.observe(agent)["action_mask"].any() for agent in env.agents) == 1
        env.step(rng.choice(actions))


def test_chess_actions_keep_their_numbers_and_black_is_mirrored():
    env = GameEnv("chess")
    assert [env.move_to_action(move) for move in ("e4", "Nf3")] == [2421, 3563]
    assert [play(GameEnv("chess"), "a3").move_to_action(move) for move in ("e5", "Nf6")] == [2421, 3563]
    env.reset(options={"fen": f"{PROMOTING} w"})
    assert [env.move_to_action(move) for move in ("a8=Q", "a8=N", "axb8=R")] == [442, 505, 510]


def test_each_side_sees_chess_from_its_own_end():
    env = play(GameEnv("chess"), "e4 a6 e5 d5")
    white, black = (env.observe(agent)["observation"] for agent in env.agents)
    pieces = ["".join("PNBRQKpnbrqk"[cell.argmax()] if cell.any() else "." for cell in row) for row in white[..., :12]]
    assert pieces == ["rnbqkbnr", ".pp.pppp", "p.......", "...pP...", "........", "........", "PPPP.PPP", "RNBQKBNR"]
    assert np.array_equal(black[::-1, :, :12], np.roll(white[..., :12], 6, axis=2))
    assert np.argwhere(white[..., 12]).tolist() == [[0, 0], [0, 7], [7, 0], [7, 7]]
    assert np.argwhere(white[..., 13]).tolist() == [[2, 3]]
    assert (white[..., 14:] == [0, 1, 0, 1]).all()
    assert (play(env, "Nf3 Nf6 Ng1 Ng8 Nf3").observe("player_1")["observation"][..., 14:] == [1, 1, 5, 2]).all()


def test_a_line_games_planes_start_with_the_observers():
    env = play(GameEnv("line", rows=2, cols=3, k=3, seats=3), "a1 c2")
    assert np.argwhere(env.observe("player_1")["observation"]).tolist() == [[0, 2, 0], [1, 0, 2]]


@pytest.mark.parametrize(
    ("name", "options", "moves", "rewards"),
    [
        ("chess", {}, "f3 e5 g4 Qh4", [-1, 1]),
        ("tictactoe", {}, "b2 a1 a2 c2 b1 b3 c1 a3 c3", [0, 0]),
        ("line", {"k": 2, "seats": 3}, "a1 c1 e1 a2", [1, -0.5, -0.5]),
    ],
)
def test_rewards_sum_to_nothing(name, options, moves, rewards):
    env = play(GameEnv(name, **options), moves)
    assert not env.last()[0]["action_mask"].any()
    assert final_rewards(env) == rewards
    with pytest.raises(MoveError, match="reset"):
        env.step(0)


@pytest.mark.parametrize("action", [0, -1, 9, 1.0, "b2", None])
def test_an_illegal_action_raises_and_changes_nothing(action):
    env = play(GameEnv("tictactoe"), "a3")
    with pytest.raises(MoveError):
        env.step(action)
    assert (env.game.history, env.agent_selection) == (["a3"], "player_1")


def test_pettingzoos_wrapper_makes_an_illegal_action_lose():
    env = TerminateIllegalWrapper(GameEnv("chess"), illegal_reward=-1)
    env.reset()
    env.last()
    env.step(0)
    assert final_rewards(env) == [-1, 0]


def test_a_seed_fixes_the_run_of_chess960_starts():
    def starts(seed, **options):
        env = GameEnv("chess960", **options)
        return [env.reset(seed=given) or env.game.position for given in (seed, None, None)]

    assert starts(1) == starts(np.int64(1)) != starts(2)
    assert len(set(starts(1))) == 3
    assert len(set(starts(1, number=7))) == 1


def test_a_start_given_to_reset_lasts_one_episode():
    env = GameEnv("chess960", number=7)
    usual = env.game
    env.reset(options={"fen": f"{PROMOTING} b"})
    assert env.agent_selection == "player_1"
    env.reset()
    assert env.game == usual


def test_what_is_handed_out_is_a_copy():
    env = GameEnv("connect4")
    env.game.play("1")
    env.last()[0]["action_mask"][:] = 0
    twin = play(pickle.loads(pickle.dumps(env)), "2")
    assert (play(env, "3").game.history, twin.game.history) == (["3"], ["2"])


def test_rendering(capsys):
    board = "3 . . .\n2 . X .\n1 . . .\n  a b c"
    assert play(GameEnv("tictactoe", render_mode="ansi"), "b2").render() == board
    play(GameEnv("tictactoe", render_mode="human"), "b2")
    assert capsys.readouterr().out == board + "\n\n"


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("go", {}, "there is no game"),
        ("chess", {"rows": 3}, "has no option"),
        ("chess", {"render_mode": "rgb_array"}, "ansi or human"),
        ("chess", {"fen": "k7/8/8/8/8/8/8/K7"}, "over at its start"),
        ("novel", {}, "no encoding"),
    ],
)
def test_what_cannot_be_an_environment_says_why(monkeypatch, name, options, message):
    monkeypatch.setitem(CATALOGUE, "novel", replace(CATALOGUE["line"], name="novel", rules=Game))
    with pytest.raises(ValueError, match=message):
        GameEnv(name, **options)


def test_without_the_extra_the_import_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match="`learning` extra"):
        reload(learning)


def test_the_example_plays_a_whole_game(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["agent.py", "connect4", "1"])
    game = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "agent.py"))["env"].game
    score = {0: 1, 1: -1, None: 0}[game.outcome.winner]
    assert f"The agent scores {score}\n" in capsys.readouterr().out
