"""Work for the engine pool, in a module that its workers can import."""

import os
import time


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


def crash(budget):
    raise ZeroDivisionError
