"""Keeps a worker's UCI engine, and does without it whenever it fails."""

import logging
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from kibitz.computer.uci_client import UciEngine
from kibitz.computer.uci_process import EngineError
from kibitz.games import new_game

T = TypeVar("T")

_PATIENCE_S = 4  # well within the pool's, so that there is time to fall back
_REST_AFTER_FAULT_S = 60

_logger = logging.getLogger(__name__)


class _Analyst:
    """One engine, started when it is first needed and again a while after it fails. It ends with the worker."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._engine: UciEngine | None = None
        self._rest_until_s = 0.0

    def do(self, work: Callable[[UciEngine | None], T]) -> T:
        if monotonic() >= self._rest_until_s:
            try:
                self._engine = self._engine or UciEngine(self._path, timeout=_PATIENCE_S)
                return work(self._engine)
            except EngineError as fault:
                _logger.warning("%s; Kibitz's own engine is standing in", fault)
                if self._engine:
                    self._engine.close()
                self._engine, self._rest_until_s = None, monotonic() + _REST_AFTER_FAULT_S
            except ValueError:
                pass  # it does not play this game
        return work(None)


_analysts: dict[str, _Analyst] = {}


def with_engine(path: str | None, work: Callable[[UciEngine | None], T]) -> T:
    """For a worker: `work(engine)`, or `work(None)` if there is no engine, it fails, or it does not play the game."""
    return work(None) if path is None else _analysts.setdefault(path, _Analyst(path)).do(work)


def fault_of(path: str) -> str | None:
    """Why the program cannot serve, as found by a short trial."""
    try:
        with UciEngine(path, timeout=_PATIENCE_S) as engine:
            engine.analyse(new_game("chess"), lines=1, seconds=0.05)
    except (EngineError, ValueError) as fault:
        return str(fault)
    return None
