"""Reads how an event is run, and refuses by name what we could not carry on in the same way."""

import re

from kibitz.games.errors import InvalidValueError
from kibitz.tournaments.trf.records import Record, Records

_TEAMS = re.compile(r"TEAM|MANNSCHAFT|SCHEVENINGEN|SCHILLER", re.IGNORECASE)
_ROUND_ROBIN = re.compile(r"ROBIN|BERGER|RUNDENTURNIER|ALL.PLAY.ALL|\bD?RR\b", re.IGNORECASE)
_OTHER_FORMATS = re.compile(r"KNOCK.?OUT|ARENA|LADDER", re.IGNORECASE)
_OTHER_SYSTEMS = re.compile(r"DUBOV|BURSTEIN|DOUBLE.?SWISS", re.IGNORECASE)
_SCORE = re.compile(r"([A-Z]+)[ =]*([^ A-Z]+)")
# The names that records 162, XXS and BB* give to each kind of result.
_USUAL_SCORES = {
    name: points
    for points, names in {
        1.0: "W P F WW BW FW FPB PAB BBW BBU",
        0.5: "D H X WD BD HPB BBD",
        0.0: "L A Z WL BL FL ZPB BBL BBZ BBF",
    }.items()
    for name in names.split()
}


def check_kind(records: Records) -> None:
    """That it is a Swiss or a round robin, of individuals, scored 1, ½ and 0."""
    if teams := records.of("013", "310") + _types(records, _TEAMS):
        raise InvalidValueError(
            "line {line} shows that this is a team event, and only individual events can be imported",
            key="trf_team_event",
            line=teams[0].line,
        )
    if others := _types(records, _OTHER_FORMATS):
        raise _other_system(others[0])
    scoring = records.of("162", "XXS", "BBW", "BBD", "BBL", "BBZ", "BBF", "BBU")
    if unusual := [record for record in scoring if not _is_usual_scoring(record)] + records.of("299"):
        raise InvalidValueError(
            "line {line} sets another scoring system, and only 1 point for a win or a bye, ½ for a draw and 0 for a "
            "loss can be imported",
            key="trf_other_scoring",
            line=unusual[0].line,
        )


def _is_usual_scoring(record: Record) -> bool:
    scores = _SCORE.findall((record.text if record.text[:2].upper() == "BB" else record.value).upper())
    return all(_USUAL_SCORES.get(name) == record.decimal(points) for name, points in scores)


def check_pairing_system(records: Records, paired: int, rounds: int) -> None:
    """That a Swiss's remaining rounds are plain Dutch. How the earlier ones were paired no longer matters."""
    if others := _types(records, _OTHER_SYSTEMS):
        raise _other_system(others[0])
    accelerations = [
        *(each for each in records.of("XXA") if re.search("[1-9]", each.text[9 + 5 * paired :])),
        *(each for each in records.of("250") if max(each.number(14, 17), each.number(18, 21)) > paired),
        *(each for each in records.of("192") if "BAKU" in each.value.upper() and 2 * paired < rounds),
    ]
    if accelerations:
        raise InvalidValueError(
            "line {line} accelerates the pairings of a round to come: import the file after its accelerated rounds",
            key="trf_accelerated",
            line=accelerations[0].line,
        )


def _other_system(record: Record) -> InvalidValueError:
    return InvalidValueError(
        "line {line} says “{system}”, and only a Dutch Swiss or a round robin can be carried on",
        key="trf_other_system",
        line=record.line,
        system=record.value[:60],
    )


def _types(records: Records, pattern: re.Pattern[str]) -> list[Record]:
    return [record for record in records.of("092", "192") if pattern.search(record.value[:100])]


def is_round_robin(records: Records) -> bool:
    return bool(_types(records, _ROUND_ROBIN))


def is_double(records: Records) -> bool:
    return bool(_types(records, re.compile(r"DOUBLE|DRR|_G2", re.IGNORECASE)))


def stated_rounds(records: Records, paired: int) -> int | None:
    stated = [(record, count) for record in records.of("142", "XXR") for count in record.numbers()[:1] if count]
    for record, count in stated:
        if count < paired or count != stated[0][1]:
            raise InvalidValueError(
                "line {line} gives the number of rounds as {stated}, but the file also shows {found}",
                key="trf_round_count",
                line=record.line,
                stated=count,
                found=paired if count < paired else stated[0][1],
            )
    if stated:
        return stated[0][1]
    # Some programs date only the rounds that they report, so dates cannot show that an event is over.
    dated = max((len(record.value.split()) for record in records.of("132")), default=0)
    return dated if dated > paired else None


def black_starts(records: Records) -> bool:
    """Whether the top seed has Black in the first round."""
    return any(
        record.value.upper().startswith("B") or "BLACK1" in record.value.upper() for record in records.of("152", "XXC")
    )


def kept_apart(records: Records, paired: int, rounds: int) -> list[frozenset[int]]:
    """Groups with no member in common, whose members must not meet in the rounds to come."""
    bans = {record: frozenset(record.numbers()) for record in records.of("XXP")}
    for record in records.of("260"):
        first = record.number(4, 7)
        last = record.number(8, 11) or first
        if last > paired:
            if first > paired + 1 or last < rounds:
                raise _tangled_bans(record)
            bans[record] = frozenset(record.numbers(12))
    groups: dict[int, frozenset[int]] = {}
    for ban in bans.values():
        for number in ban:
            groups[number] = groups.get(number, ban) | ban
    for record, ban in bans.items():
        if len({groups[number] for number in ban}) > 1:
            raise _tangled_bans(record)
    return sorted(set(groups.values()), key=min)


def _tangled_bans(record: Record) -> InvalidValueError:
    return InvalidValueError(
        "line {line} forbids pairings in a way that cannot be carried on: only whole groups can be kept apart, in "
        "every round, so remove the line",
        key="trf_forbidden_pairs",
        line=record.line,
    )
