"""A game of the catalogue as a PettingZoo AEC environment."""

from copy import copy
from operator import index
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from kibitz.games import Game
from kibitz.games.catalogue import describe
from kibitz.games.chess import ChessGame, Move
from kibitz.games.errors import GameOverError, IllegalMoveError, UnreadableMoveError
from kibitz.games.line.game import LineGame
from kibitz.games.mini import MiniGame
from kibitz.learning.chess import ChessEncoding
from kibitz.learning.encoding import Array, Encoding
from kibitz.learning.line import LineEncoding
from kibitz.learning.mini import MiniEncoding

_ENCODINGS: dict[type[Game], type[Encoding[Any]]] = {
    ChessGame: ChessEncoding,
    LineGame: LineEncoding,
    MiniGame: MiniEncoding,
}
_RENDER_MODES = ["ansi", "human"]


class GameEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """Takes what `new_game` takes. Seat n is the agent "player_n". An illegal action raises, and changes nothing."""

    def __init__(self, name: str, /, *, render_mode: str | None = None, **options: object) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise ValueError(f"render_mode is {' or '.join(_RENDER_MODES)}, not {render_mode!r}")
        descriptor = describe(name)
        if descriptor.rules not in _ENCODINGS:
            raise ValueError(f"{name} cannot be an environment: kibitz.learning has no encoding for it")
        game = descriptor.new_game(options)
        self._name, self._options = name, options
        self._encoding = encoding = _ENCODINGS[descriptor.rules](game)
        self._rng = Random()
        self.render_mode = render_mode
        self.metadata = {"name": f"kibitz_{name}_v0", "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(game.seats)]
        self.action_spaces = {agent: spaces.Discrete(encoding.action_count) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space(encoding) for agent in self.possible_agents}
        self._begin(game)

    @property
    def game(self) -> Game:
        """A copy of the game so far, to search or to save."""
        return copy(self._game)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` may name this episode's start, such as a `fen`. As PettingZoo requires, others are ignored."""
        descriptor = describe(self._name)
        if seed is not None:
            self._rng.seed(index(seed))
        chosen = self._options
        if options and descriptor.chooses_start(options):
            chosen = chosen | {name: options.get(name) for name in descriptor.start_options}
        self._begin(descriptor.new_game(self._encoding.settle(descriptor, chosen, self._rng)))
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Array]:
        seat = self.possible_agents.index(agent)
        mask = self._mask.copy() if seat == self._game.turn else np.zeros_like(self._mask)
        return {"observation": self._encoding.observe(self._game, seat), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise GameOverError("the game has ended: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalMoveError(f"{self.agent_selection} must act: None is for when the game has ended")
        outcome = self._game.play(self.action_to_move(action))
        self._offer_turn()
        if outcome:
            self._finish(outcome.winner)
        if self.render_mode == "human":
            self.render()

    def action_to_move(self, action: SupportsIndex) -> str:
        """The move that an action makes now, as `legal_moves` writes it. A MoveError if it is not legal."""
        if self._game.outcome:
            raise GameOverError
        try:
            number = index(action)
        except TypeError:
            raise UnreadableMoveError(f"an action is a whole number, not {action!r}") from None
        if not (0 <= number < len(self._mask) and self._mask[number]):
            raise IllegalMoveError(f"action {number} is not legal here: choose one that action_mask marks with 1")
        return self._encoding.move(self._game, number)

    def move_to_action(self, move: str | Move) -> int:
        """The action that makes a move now. A MoveError if it is not legal."""
        if self._game.outcome:
            raise GameOverError
        return self._encoding.action(self._game, str(move))

    def render(self) -> str | None:
        """The board as text, which the "human" mode prints instead."""
        board = "".join(text for text, _ in describe(self._name).draw(self._game.view(), False))
        if self.render_mode != "human":
            return board
        print(board, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo requires this of whatever renders."""

    def _begin(self, game: Game) -> None:
        if game.outcome:
            raise ValueError(f"the game is over at its start, by {game.outcome.reason}")
        self._game = game
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None  # PettingZoo's own, which an episode left half retired would leave set
        self._offer_turn()

    def _offer_turn(self) -> None:
        game, encoding = self._game, self._encoding
        self.agent_selection = self.possible_agents[game.turn]
        self._mask = np.zeros(encoding.action_count, np.int8) if game.outcome else encoding.mask(game)

    def _finish(self, winner: int | None) -> None:
        """The losers share the winner's point, so rewards sum to 0 with any number of seats."""
        self.terminations = dict.fromkeys(self.agents, True)
        if winner is not None:
            self.rewards = dict.fromkeys(self.agents, -1 / (len(self.agents) - 1)) | {self.agents[winner]: 1.0}
            self._accumulate_rewards()


def _observation_space(encoding: Encoding[Any]) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, encoding.ceiling, dtype=encoding.ceiling.dtype.type),
        action_mask=spaces.Box(0, 1, (encoding.action_count,), np.int8),
    )
