"""The environments beside PettingZoo's own, which need pygame, over the same random games. Figures are CPU time."""

from functools import partial
from random import Random

import numpy as np
from pettingzoo.classic.chess import chess
from pettingzoo.classic.connect_four import connect_four

from benchmarks.timing import best_of
from kibitz.games.chess import is_compiled
from kibitz.learning import GameEnv


def random_games(ours, theirs, count):
    """Each stops when either does: PettingZoo claims draws. Until then the two must offer the same actions."""
    rng, games = Random(1), []
    for _ in range(count):
        ours.reset()
        theirs.reset()
        games.append([])
        while not any([*ours.terminations.values(), *theirs.terminations.values()]):
            mask = ours.last()[0]["action_mask"]
            assert np.array_equal(mask, theirs.last()[0]["action_mask"])
            action = int(rng.choice(np.flatnonzero(mask)))
            ours.step(action)
            theirs.step(action)
            games[-1].append(action)
    return games


def replay(env, games):
    for actions in games:
        env.reset()
        for action in actions:
            env.last()
            env.step(action)


def bench(name, peer, count):
    envs = {"PettingZoo unwrapped": peer.raw_env(), "PettingZoo": peer.env(), "kibitz": GameEnv(name)}
    games = random_games(envs["kibitz"], envs["PettingZoo"], count)
    steps = sum(map(len, games))
    seconds = best_of(*(partial(replay, env, games) for env in envs.values()), rounds=3)
    figures = (
        f"{who} {steps / spent:,.0f}/s ({seconds[0] / spent:.1f}x)" for who, spent in zip(envs, seconds, strict=True)
    )
    print(f"{name}, {steps:,} steps, each with its observation and mask: {', '.join(figures)}")


if __name__ == "__main__":
    print("compiled" if is_compiled() else "interpreted")
    bench("chess", chess, 5)
    bench("connect4", connect_four, 200)
