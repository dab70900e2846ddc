"""Swiss and round robin events as plain values, played out with seeded luck."""

from dataclasses import replace

from kibitz.tournaments import rounds, tiebreaks
from kibitz.tournaments.tournament import Entrant, Pairing, Rules, Tournament

RESULTS = ["1-0"] * 8 + ["0-1"] * 7 + ["1/2-1/2"] * 4 + ["+-", "-+", "--"]


def event(format, players, teams=None, **rules):
    """An entrant's id is their first number. `teams` has a letter for each."""
    entrants = [Entrant(str(n), n, f"Player {n}", 2400 - n, teams and teams[n - 1]) for n in range(1, players + 1)]
    return Tournament(Rules(format, **{"tiebreaks": tiebreaks.default(format), **rules}), tuple(entrants))


def seats(text):
    """Reads `1-4 3-2 5` as two games and a bye."""
    return [(first, second or None) for first, _, second in (board.partition("-") for board in text.split())]


def played(tournament, pairs=None, results=None):
    """One more round: as the rules pair it and won by the first mover, unless told otherwise."""
    pairs = rounds.next_round(tournament) if pairs is None else pairs
    results = iter(results or ["1-0"] * len(pairs))
    round = tournament.round + 1
    new = [
        Pairing(
            f"{round}.{board}", round, board, pair, next(results) if pair[1] else rounds.bye_result(tournament.rules)
        )
        for board, pair in enumerate(pairs, 1)
    ]
    return replace(tournament, round=round, pairings=(*tournament.pairings, *new))


def changed(tournament, *ids, **fields):
    entrants = [replace(each, **fields) if each.id in ids else each for each in tournament.entrants]
    return replace(tournament, entrants=tuple(entrants))


def disturbed(tournament, luck):
    """Some miss the next round, leave or come back, and in a Swiss someone may enter late."""
    entrants = []
    for each in tournament.entrants:
        if luck.random() < 0.05 and each.attendance == "in":
            absences = {**each.absences, tournament.round + 1: luck.choice(["zero", "half", "full"])}
            entrants.append(replace(each, absences=absences))
        elif luck.random() < 0.06 and each.attendance != "withdrawn" and tournament.round:
            entrants.append(replace(each, attendance=luck.choice(["in", "in", "paused", "no_show", "withdrawn"])))
        else:
            entrants.append(each)
    if tournament.rules.format == "swiss" and luck.random() < 0.2:
        late = str(len(entrants) + 1)
        entrants.insert(luck.randrange(len(entrants)), Entrant(late, 0, f"Player {late}", 1500))
    return replace(tournament, entrants=tuple(replace(each, number=n) for n, each in enumerate(entrants, 1)))
