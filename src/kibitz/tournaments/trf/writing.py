"""Writes a tournament for another program to pair, check or rate."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from kibitz.games.errors import InvalidValueError
from kibitz.tournaments import fide, rounds, swiss
from kibitz.tournaments.tournament import Absence, Format, Pairing, Standing, Tournament
from kibitz.tournaments.trf import players
from kibitz.tournaments.trf.games import CODES
from kibitz.tournaments.trf.players import POINTS, Entry, PlayerRecord, one_line

MOST_COLUMNS = 99  # a score has two digits

_TYPES: dict[Format, str] = {
    "swiss": "Swiss-System",
    "round_robin": "Round Robin",
    "knockout": "Knockout",
    "arena": "Arena",
    "ladder": "Ladder",
}
_BYES: dict[Absence, str] = {"zero": "Z", "half": "H", "full": "F"}

Entries = dict[str, dict[int, Entry]]  # by entrant, then by column


@dataclass(frozen=True, slots=True)
class Cover:
    """What a file says of an event beyond its pairings."""

    name: str
    started: date | None
    finished: date | None
    time_control: str | None
    details: Mapping[str, Mapping[str, str]]  # by entrant


def write(tournament: Tournament, standings: Sequence[Standing], cover: Cover) -> str:
    """Scores are 1, ½ and 0 in every format, and count a bye announced for the coming round, as JaVaFo expects."""
    tournament = _without_non_starters(tournament)
    entries, columns = _entries(tournament)
    planned = columns if cover.finished else rounds.planned(tournament) or 0
    if tournament.rules.format in ("swiss", "round_robin"):
        _add_absences(tournament, entries, min(columns + 1, planned))
    ranks = {standing.entrant: standing.rank for standing in standings}
    lines = [*_heading(tournament, cover, max(columns, planned))]
    for entrant in tournament.entrants:
        own = dict.fromkeys(range(1, columns + 1), Entry("Z")) | entries[entrant.id]
        points = sum(POINTS[entry.result] for entry in own.values())
        details = cover.details.get(entrant.id, {})
        record = PlayerRecord(entrant.number, entrant.name, entrant.rating, details, points, own)
        lines.append(players.write(record, ranks[entrant.id]))
    lines += _kept_apart(tournament, planned)
    return "".join(f"{line}\r\n" for line in lines)


def encoded(text: str, encoding: str) -> bytes:
    """A letter that the encoding lacks loses its accent or becomes `?`, and so keeps its one column."""
    lacking = (letter for letter in set(text) if not letter.encode(encoding, "ignore"))
    plain = {ord(letter): unicodedata.normalize("NFKD", letter)[0] for letter in lacking}
    return text.translate(plain).encode(encoding, "replace")


def _without_non_starters(tournament: Tournament) -> Tournament:
    """A reader takes a round robin's table from its players, so whoever withdrew before the start must not be one."""
    seated = {id for pairing in tournament.pairings for id in pairing.seats}
    field = [entrant for entrant in tournament.entrants if entrant.id in seated or entrant.attendance != "withdrawn"]
    if tournament.rules.format != "round_robin" or len(field) == len(tournament.entrants):
        return tournament
    return replace(tournament, entrants=tuple(replace(each, number=number) for number, each in enumerate(field, 1)))


def _heading(tournament: Tournament, cover: Cover, planned: int) -> Iterator[str]:
    rules = tournament.rules
    colour = "white" if fide.top_seed_moves_first(tournament) else "black"
    double = "Double " if rules.format == "round_robin" and rules.cycles == 2 else ""
    values = {
        "012": one_line(cover.name),
        "042": cover.started and f"{cover.started:%Y/%m/%d}",
        "052": cover.finished and f"{cover.finished:%Y/%m/%d}",
        "062": len(tournament.entrants),
        "072": sum(bool(entrant.rating) for entrant in tournament.entrants),
        "092": f"Individual: {double}{_TYPES[rules.format]}",
        "122": cover.time_control,
        "142": planned or None,
        "152": colour[0].upper(),
        "XXR": planned or None,
        "XXC": f"{colour}1",
    }
    return (f"{code} {value}" for code, value in values.items() if value is not None)


def _entries(tournament: Tournament) -> tuple[Entries, int]:
    """With the number of columns. A player has one game in each, so a replay or an arena's next game takes another."""
    numbers = {entrant.id: entrant.number for entrant in tournament.entrants}
    entries: Entries = {id: {} for id in numbers}
    by_round = defaultdict[int, list[Pairing]](list)
    for pairing in tournament.pairings:
        if pairing.scored and (tournament.rules.has_rounds or pairing.result):
            by_round[pairing.round].append(pairing)
    columns = 0
    for round in range(1, tournament.round + 1):
        last = dict.fromkeys(numbers, columns)
        for pairing in by_round[round]:
            first, second = pairing.seats
            column = 1 + max(last[first], last[second or first])
            last[first] = last[second or first] = column
            if second is None:
                entries[first][column] = Entry("U" if pairing.winner else "Z")
            else:
                codes = CODES[pairing.result][0]
                entries[first][column] = Entry(codes[0], numbers[second], "w")
                entries[second][column] = Entry(codes[1], numbers[first], "b")
        columns = max([columns + 1, *last.values()])
    if columns > MOST_COLUMNS:
        raise InvalidValueError(
            "TRF cannot hold more than {most} rounds of games: download this event as PGN or CSV",
            key="trf_too_long",
            most=MOST_COLUMNS,
        )
    return entries, columns


def _add_absences(tournament: Tournament, entries: Entries, last: int) -> None:
    """None beyond the coming round, since pairing programs would take the rounds between for played."""
    for entrant in tournament.entrants:
        absences = {round: absence for round, absence in entrant.absences.items() if round <= last}
        if last > tournament.round and entrant.attendance != "in":
            absences.setdefault(last, "zero")
        for round, absence in absences.items():
            if round <= tournament.round or tournament.rules.format == "swiss":
                entries[entrant.id].setdefault(round, Entry(_BYES[absence]))


def _kept_apart(tournament: Tournament, planned: int) -> Iterator[str]:
    """In both the older form and the newer."""
    if tournament.rules.format != "swiss" or not tournament.rules.keep_apart or tournament.round >= planned:
        return
    numbers = {entrant.id: f"{entrant.number:4}" for entrant in tournament.entrants}
    for members in sorted(" ".join(numbers[id] for id in team) for team in swiss.teams_to_part(tournament)):
        yield f"XXP {members}"
        yield f"260 {tournament.round + 1:3} {planned:3} {members}"
