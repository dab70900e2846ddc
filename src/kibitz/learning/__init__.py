"""Any game as a PettingZoo environment. docs/learning.md lists what is public."""

from importlib.util import find_spec

if not all(map(find_spec, ("gymnasium", "numpy", "pettingzoo"))):
    raise ModuleNotFoundError(
        "kibitz.learning needs PettingZoo and NumPy: install Kibitz with its `learning` extra, "
        "or run `pip install pettingzoo numpy`"
    )

from kibitz.learning.environment import GameEnv

__all__ = ["GameEnv"]
