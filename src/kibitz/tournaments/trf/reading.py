"""Reads a file from any program into a tournament that is ready for its next round."""

import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from kibitz.games.errors import InvalidValueError
from kibitz.tournaments import swiss
from kibitz.tournaments.tournament import Absence, Entrant, Pairing, Result, Rules, Tournament
from kibitz.tournaments.trf import games, players, regulations
from kibitz.tournaments.trf.players import POINTS, Entry, PlayerRecord
from kibitz.tournaments.trf.records import Record, Records, not_trf

MOST_PLAYERS = 1_000
MOST_SWISS_ROUNDS = 30

_ABSENCES: dict[float, Absence] = {0.0: "zero", 0.5: "half", 1.0: "full"}
_PAIRING_BYES = "U+1"  # before 2016 there was no U

Players = dict[int, PlayerRecord]  # by number


@dataclass(frozen=True, slots=True)
class Report:
    """Each entrant's id is their pairing number."""

    name: str
    started: date | None
    ended: date | None
    tournament: Tournament
    details: dict[str, Mapping[str, str]]  # by entrant
    is_finished: bool


def read(text: str) -> Report:
    """An InvalidValueError names the line and the cause."""
    records = Records(text)
    regulations.check_kind(records)
    field, lines = _players(records)
    paired = _rounds_paired(field)
    _add_announced_byes(records, field, paired)
    is_round_robin = regulations.is_round_robin(records)
    pairings = _pairings(field, lines, paired, is_round_robin)
    unfinished = sorted({pairing.round for pairing in pairings if pairing.result is None})
    for player in field.values():
        _check_points(player, lines[player.number], unfinished[0] - 1 if unfinished else paired)

    stated = regulations.stated_rounds(records, paired)
    apart: list[frozenset[int]] = []
    if is_round_robin:
        rules, rounds = _round_robin(records, len(field), paired, stated, unfinished)
    else:
        rounds = _swiss_rounds(field, paired, stated, unfinished)
        if paired < rounds:
            regulations.check_pairing_system(records, paired, rounds)
            apart = regulations.kept_apart(records, paired, rounds)
        rules = Rules("swiss", rounds, keep_apart=bool(apart), black_starts=regulations.black_starts(records))

    teams = {number: f"Group {index}" for index, group in enumerate(apart, 1) for number in group}
    seated = {(pairing.round, seat) for pairing in pairings for seat in pairing.seats}
    entrants = tuple(_entrant(player, teams.get(number), seated, rounds) for number, player in field.items())
    name = next((record.value for record in records.of("012")), "")
    details = {str(number): player.details for number, player in field.items()}
    tournament, is_finished = Tournament(rules, entrants, pairings, paired), 0 < paired == rounds and not unfinished
    return Report(name, _day(records, "042"), _day(records, "052"), tournament, details, is_finished)


def _day(records: Records, code: str) -> date | None:
    """Only with the year first, as the standard has it. Other forms are ambiguous, and nothing depends on them."""
    for record in records.of(code):
        with suppress(ValueError):
            return date.fromisoformat(re.sub("[/.]", "-", record.value[:10]))
    return None


def _players(records: Records) -> tuple[Players, dict[int, int]]:
    """With the line that each is on."""
    found = records.of("001")
    if not found:
        raise not_trf()
    if len(found) > MOST_PLAYERS:
        raise InvalidValueError(
            "the file has {count:,} players, and the limit is {most:,}",
            key="trf_too_many_players",
            count=len(found),
            most=MOST_PLAYERS,
        )
    field, lines = {}, dict[int, int]()
    for line, text in found:
        player = players.read(text, line)
        if player.number in lines:
            raise InvalidValueError(
                "lines {first} and {line} both have the pairing number {number}",
                key="trf_number_twice",
                first=lines[player.number],
                line=line,
                number=player.number,
            )
        field[player.number], lines[player.number] = player, line
    return dict(sorted(field.items())), lines


def _rounds_paired(field: Players) -> int:
    """Some programs fill in the rounds to come with blanks for everyone. Those are no absences, and are dropped."""
    columns = defaultdict[int, list[Entry]](list)
    for player in field.values():
        for round, entry in player.entries.items():
            columns[round].append(entry)
    full = {round for round, entries in columns.items() if len(entries) == len(field)}
    paired = max(
        (
            round
            for round, entries in columns.items()
            if any(entry.opponent or (entry.result == "U" and round in full) for entry in entries)
        ),
        default=0,
    )
    for player in field.values():
        for round, entry in list(player.entries.items()):
            if round > paired and (entry.result == " " or (round in full and not POINTS[entry.result])):
                del player.entries[round]
    return paired


def _add_announced_byes(records: Records, field: Players, paired: int) -> None:
    for record in records.of("240"):
        kind, round = record.text[4].upper().strip() or "Z", record.number(6, 9)
        if kind not in "FHZ" or not round:
            raise record.unreadable()
        for player in _named(record, record.numbers(10), field):
            entry = player.entries.setdefault(round, Entry(kind))
            if entry.opponent or POINTS[entry.result] != POINTS[kind]:
                raise InvalidValueError(
                    "line {line} gives player {number} a bye in round {round}, and their own line says otherwise",
                    key="trf_bye_disagrees",
                    line=record.line,
                    number=player.number,
                    round=round,
                )
    for record in records.of("XXZ"):
        for player in _named(record, record.numbers(), field):
            player.entries.setdefault(paired + 1, Entry("Z"))


def _named(record: Record, numbers: list[int], field: Players) -> list[PlayerRecord]:
    if unknown := [number for number in numbers if number and number not in field]:
        raise InvalidValueError(
            "line {line} names player {number}, who is not in the file",
            key="trf_unknown_player",
            line=record.line,
            number=unknown[0],
        )
    return [field[number] for number in numbers if number]


def _pairings(field: Players, lines: dict[int, int], paired: int, is_round_robin: bool) -> tuple[Pairing, ...]:
    """A file has no board numbers, so they go as in a Swiss: by the scores before the round, and then by number."""
    pairings: list[Pairing] = []
    scores = dict.fromkeys(field, 0.0)
    for round in range(1, paired + 1):
        entries = {number: player.entries[round] for number, player in field.items() if round in player.entries}
        boards = _games(round, entries, lines)
        boards.sort(key=lambda game: _board_order(game[0], game[1], scores))
        byes: list[tuple[int, None, Result]] = [
            (number, None, "+-")
            for number, entry in entries.items()
            if not entry.opponent and entry.result in _PAIRING_BYES
        ]
        idle = field.keys() - {number for game in boards for number in game[:2]}
        if is_round_robin and len(idle) == 1:
            byes += [(number, None, "--") for number in idle if not POINTS[entries.get(number, Entry("Z")).result]]
        for board, (first, second, result) in enumerate([*boards, *byes], 1):
            seats, count = (str(first), str(second) if second else None), len(pairings) + 1
            pairings.append(Pairing(str(count), round, board, seats, result, count if result else None))
        for number, entry in entries.items():
            scores[number] += POINTS[entry.result]
    return tuple(pairings)


def _games(round: int, entries: dict[int, Entry], lines: dict[int, int]) -> list[tuple[int, int, Result | None]]:
    found: dict[frozenset[int], tuple[int, int, Result | None]] = {}
    for number, entry in entries.items():
        if entry.opponent and (pair := frozenset((number, entry.opponent))) not in found:
            found[pair] = games.game(round, number, entry, entries.get(entry.opponent), lines[number])
    return list(found.values())


def _board_order(first: int, second: int, scores: dict[int, float]) -> tuple[float, float, int]:
    higher = min(first, second, key=lambda number: (-scores[number], number))
    return -scores[higher], -scores[first] - scores[second], higher


def _check_points(player: PlayerRecord, line: int, complete: int) -> None:
    """A score must count the complete rounds, and may count a round under way and byes that are announced."""
    earned = sum(POINTS[entry.result] for round, entry in player.entries.items() if round <= complete)
    totals = [earned]
    for round in sorted(round for round in player.entries if round > complete):
        totals.append(totals[-1] + POINTS[player.entries[round].result])
    if player.points is not None and player.points not in totals:
        raise InvalidValueError(
            "line {line} gives player {number} a score of {stated}, but their results make {found}: correct it, unless "
            "the event has a scoring system other than 1, ½ and 0, which cannot be imported",
            key="trf_wrong_score",
            line=line,
            number=player.number,
            stated=f"{player.points:g}",
            found=f"{totals[-1]:g}",
        )


def _swiss_rounds(field: Players, paired: int, stated: int | None, unfinished: list[int]) -> int:
    """A file that does not say how many there are is left room for more."""
    if unfinished and unfinished[0] < paired:
        raise InvalidValueError(
            "round {round} has a game with no result, though a later round is paired",
            key="trf_result_missing",
            round=unfinished[0],
        )
    if (most := stated or paired) > MOST_SWISS_ROUNDS:
        raise _too_many_rounds(most, MOST_SWISS_ROUNDS)
    announced = max(max(player.entries, default=0) for player in field.values())
    return stated or min(max(paired + 1, announced, swiss.suggested_rounds(len(field))), MOST_SWISS_ROUNDS)


def _round_robin(
    records: Records, size: int, paired: int, stated: int | None, unfinished: list[int]
) -> tuple[Rules, int]:
    """With its number of rounds. One that lists games far ahead of their results is being played in any order."""
    cycle = size - 1 + size % 2
    if (most := stated or paired) > 2 * cycle:
        raise _too_many_rounds(most, 2 * cycle)
    is_double = most > cycle or (not stated and regulations.is_double(records))
    rules = Rules("round_robin", cycles=2 if is_double else 1)
    rounds = rules.cycles * cycle
    return replace(rules, any_order=paired == rounds and bool(unfinished) and unfinished[0] < paired), rounds


def _too_many_rounds(count: int, most: int) -> InvalidValueError:
    return InvalidValueError(
        "the file has {count} rounds, and the limit for such an event is {most}",
        key="trf_too_many_rounds",
        count=count,
        most=most,
    )


def _entrant(player: PlayerRecord, team: str | None, seated: set[tuple[int, str | None]], rounds: int) -> Entrant:
    id = str(player.number)
    absences = {
        round: _ABSENCES[POINTS[entry.result]]
        for round, entry in sorted(player.entries.items())
        if round <= rounds and (round, id) not in seated
    }
    return Entrant(id, player.number, player.name, player.rating, team, absences=absences)
