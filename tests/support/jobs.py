"""Work for the engine pool, in a module that its workers can import."""

import os
import sys
import time

from cachetools import TTLCache

from kibitz.club.engine import recalls


def ignore_the_budget(begun, budget):
    begun.touch()
    while True:
        pass


def spend_the_budget(begun, budget):
    begun.touch()
    while budget.spend():
        pass
    return "stopped"


def wait_for(file, budget):
    while not file.exists():
        time.sleep(0.01)
    return budget.spend(10**6)


def tell_niceness(budget):
    print("noise")
    return {"niceness": os.nice(0)}


def count_visits(budget, recall):
    """The worker's process id, and how many times this recall has been here."""
    recall.of(list).append(None)
    return os.getpid(), len(recall.of(list))


def keep_nothing(budget, recall):
    pass


def list_recalls(budget):
    return list(recalls._recalls)


class _Traced:
    def __del__(self):
        self.freed.touch()


def keep_until_freed(freed, budget, recall):
    recall.of(_Traced).freed = freed


def forget_sooner(budget):
    recalls._recalls = TTLCache(recalls.MOST_TABLES, 0.1)
    sys.modules["__main__"]._TIDY_EVERY_S = 0.02


def crash(budget):
    raise ZeroDivisionError
