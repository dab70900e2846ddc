"""The job that works out standings in the engine pool. A worker imports this, so it imports no database."""

import pickle

from kibitz.computer.budget import Budget
from kibitz.tournaments.standings import standings
from kibitz.tournaments.tournament import Standing


def score(pickled: bytes, _budget: Budget) -> list[Standing]:
    """A large tournament takes too long to pickle on the server's event loop, so it comes ready pickled."""
    return standings(pickle.loads(pickled))
