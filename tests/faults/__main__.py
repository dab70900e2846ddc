"""Runs storms side by side, on SQLite and on clusters. Usage: python -m tests.faults [FAULTS [SEED [STORMS]]]"""

import multiprocessing
import shutil
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from tests.faults.faults import KINDS
from tests.faults.scene import Records
from tests.faults.storm import JOURNAL, Storm

_REPORT_EVERY_S = 20


def main(count=1_000, seed=1, storms=6):
    began_s, root = time.monotonic(), Path(mkdtemp(prefix="kibitz-faults-"))
    print(f"The storms' journals and logs are in {root}", flush=True)
    with ExitStack() as processes:
        running = {}
        for number in range(storms):
            storm = _planned(list(KINDS)[number % 2], len(range(number, count, storms)), 1_000 * seed + number)
            (folder := root / f"{storm.service.__name__}-{storm.seed}").mkdir()
            (folder / JOURNAL).touch()
            process = processes.enter_context(ProcessPoolExecutor(1, multiprocessing.get_context("spawn")))
            running[folder] = process.submit(storm.run, folder)
        while wait(running.values(), _REPORT_EVERY_S).not_done:
            counts = (f"{len(_journal(folder))}{_state(future)}" for folder, future in running.items())
            print(f"{time.monotonic() - began_s:4.0f} s: {' + '.join(counts)} of {count} faults", flush=True)
    records = {folder: _records(future) for folder, future in running.items()}
    _report(records, time.monotonic() - began_s)
    failed = [folder for folder, each in records.items() if each.found]
    for folder in records.keys() - failed if failed else [root]:
        shutil.rmtree(folder)
    return bool(failed)


def _planned(service, count, seed):
    """Each kind comes equally often, in any order."""
    kinds = KINDS[service]
    faults = Random(seed).sample(kinds * (count // len(kinds)) + kinds[: count % len(kinds)], count)
    return Storm(service, faults, seed, lasting_s=(0.3, 3.5), calm_share=0.5)


def _journal(folder):
    return [line.partition(" ")[2] for line in (folder / JOURNAL).read_text().splitlines()]


def _records(future):
    return Records(found=[f"its process was lost: {fault!r}"]) if (fault := future.exception()) else future.result()


def _state(future):
    return "" if not future.done() else " (FAILED)" if _records(future).found else " (done)"


def _report(records, seconds):
    journals = {service: Counter() for service in (each.__name__ for each in KINDS)}
    for folder in records:
        journals[folder.name.partition("-")[0]].update(_journal(folder))
    print(f"\n{'':42}", *(f"{service:>10}" for service in journals))
    for fault in sorted(set().union(*journals.values())):
        print(f"{fault:42}", *(f"{journal[fault]:10}" for journal in journals.values()))

    def every(name):
        return [item for each in records.values() for item in getattr(each, name)]

    notes, minutes = every("notes"), every("minutes")
    print(f"\n{sum(journal.total() for journal in journals.values())} faults in {seconds:.0f} s")
    print(f"{len(notes) // 2} games, {sum(len(each.acknowledged) for each in notes)} acknowledged moves")
    rounds, results = sum(each.rounds for each in minutes), sum(len(each.results) for each in minutes)
    print(f"{len(minutes)} tournaments, {rounds} rounds, {results} wooden boards")
    print(f"{len(every('erased'))} erasures, {len(every('reviewed_ids'))} reviews")
    wrong = [f"{folder}: {finding}" for folder, each in records.items() for finding in each.found]
    print(*wrong or ["nothing was found wrong"], sep="\n")


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
