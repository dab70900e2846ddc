"""An agent that looks one move ahead plays the computer, through PettingZoo's interface: agent.py [GAME] [LEVEL]"""

import random
import sys

import numpy as np

from kibitz.computer import choose_move
from kibitz.learning import GameEnv


def act(env, observation):
    """Wins at once if it can, and otherwise plays at random. A model would read observation["observation"] here."""
    actions = np.flatnonzero(observation["action_mask"])
    for action in actions:
        outcome = env.game.play(env.action_to_move(action))  # env.game is a copy
        if outcome and outcome.winner is not None:
            return action
    return random.choice(actions)


env = GameEnv(sys.argv[1] if len(sys.argv) > 1 else "connect4")
level = int(sys.argv[2]) if len(sys.argv) > 2 else 2
env.reset()
for agent in env.agent_iter():
    observation, reward, terminated, truncated, _ = env.last()
    if terminated or truncated:
        print(f"{'The agent' if agent == 'player_0' else 'The computer'} scores {reward:g}")
        env.step(None)
    elif agent == "player_0":
        env.step(act(env, observation))
    else:
        env.step(env.move_to_action(choose_move(env.game, level, seconds=0.2)))
print(env.render())
