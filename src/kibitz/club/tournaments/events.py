"""Makes, changes and deletes tournaments."""

from collections.abc import Mapping
from dataclasses import fields, replace
from random import Random
from typing import Any, TypeVar

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.live.recording import Recording
from kibitz.club.members import names, staff
from kibitz.club.members.scrubbing import Scrubber
from kibitz.club.members.tokens import Credential
from kibitz.club.refusals import Malformed
from kibitz.club.tournaments import access, boards, queries, results
from kibitz.club.tournaments.queries import Whole
from kibitz.club.tournaments.stored import Conduct, Heading
from kibitz.games import new_game, settled_options
from kibitz.games.errors import InvalidValueError
from kibitz.storage.schema import tournaments as schema
from kibitz.tables import ids, seating
from kibitz.tables.clocks import MINUTE_MS
from kibitz.tables.refusals import BadOptions, NotAllowed
from kibitz.tables.terms import Terms
from kibitz.tournaments import tiebreaks
from kibitz.tournaments.tournament import Format, Rules

S = TypeVar("S", Rules, Conduct)

MOST_ENTRANTS: dict[Format, int] = {"swiss": 1000, "round_robin": 50, "knockout": 256, "arena": 1000, "ladder": 1000}
MOST_ROUNDS = 30

_USUAL_MINUTES = 30
_OWN_RULES: dict[Format, tuple[str, ...]] = {
    "swiss": ("rounds", "keep_apart", "black_starts"),
    "round_robin": ("cycles", "any_order"),
    "knockout": (),
    "arena": ("minutes", "streaks"),
    "ladder": ("reach",),
}
_FIXED_AT_START = ("format", "cycles", "any_order", "streaks")
_NEVER_FIXED = ("tiebreaks", "best")


def checked_name(text: str) -> str:
    try:
        return names.label(text)
    except InvalidValueError:
        raise Malformed(
            "a tournament's name has 1 to {most} characters, and no control characters",
            key="tournament_name",
            most=names.MAX_LABEL_LENGTH,
        ) from None


def require_room(format: Format, entrants: int) -> None:
    if entrants > MOST_ENTRANTS[format]:
        raise NotAllowed(
            "a tournament of this format takes at most {most} entrants",
            key="tournament_full",
            most=MOST_ENTRANTS[format],
        )


async def create(club: Core, actor: Credential, settings: Mapping[str, Any]) -> Heading:
    """`settings` has the `name`, any `group`, and fields of `Rules` and `Conduct`."""
    rules = _with(Rules(settings["format"], tiebreaks=tiebreaks.default(settings["format"])), settings)
    conduct = _with(Conduct(settings["game"]), settings)
    return await club.database.write(
        create_within, actor, settings["name"], settings.get("group"), rules, conduct, club.timekeeper.unix_ms()
    )


def create_within(
    connection: Connection,
    actor: Credential,
    name: str,
    group_id: str | None,
    rules: Rules,
    conduct: Conduct,
    unix_ms: int,
) -> Heading:
    if group_id is not None:
        staff.require_group(connection, actor, group_id)
    rules, conduct = _checked_rules(rules), _checked_conduct(conduct, actor)
    heading = Heading(ids.random_id(8), checked_name(name), group_id, actor.player.id, rules, conduct, unix_ms)
    queries.add(connection, heading)
    staff.note(connection, actor, "tournament_made", unix_ms, group_id=group_id)
    return heading


async def change(club: Core, actor: Credential, tournament_id: str, settings: Mapping[str, Any]) -> None:
    """A setting that is sent with the value that it already has is never refused."""

    def store(connection: Connection) -> None:
        before = access.run_by(connection, actor, tournament_id)
        rules = before.rules
        if settings.get("format", rules.format) != rules.format:
            rules = replace(rules, tiebreaks=tiebreaks.default(settings["format"]))
        name = checked_name(settings.get("name", before.name))
        rules, conduct = _checked_rules(_with(rules, settings)), _with(before.conduct, settings)
        if (name, rules, conduct) == (before.name, before.rules, before.conduct):
            return
        _require_changeable(before, rules)
        queries.revise(connection, before, name=name, rules=rules, conduct=conduct)
        _follow_change(club, connection, before, queries.whole(connection, tournament_id))

    await club.database.write(store)


async def delete(club: Core, scrubber: Scrubber, actor: Credential, tournament_id: str) -> None:
    """Games under way are aborted. Those that were played stay, with the ratings that they earned."""

    def store(connection: Connection) -> list[Recording]:
        heading = access.run_by(connection, actor, tournament_id)
        boards.abort_unfinished(club, connection, queries.whole(connection, tournament_id))
        for table in schema.pairings, schema.entrants:
            connection.execute(table.delete().filter_by(tournament_id=tournament_id))
        connection.execute(schema.tournaments.delete().filter_by(id=tournament_id))
        staff.note(connection, actor, "tournament_deleted", club.timekeeper.unix_ms(), group_id=heading.group_id)
        scrubber.owe(connection, tournament_id)
        return []

    await boards.change(club, store)
    await scrubber.scrub()


def keep_private(connection: Connection, group_id: str, _unix_ms: int) -> None:
    """The tournaments of a group that is removed stay, for their entrants and for those who run them."""
    for row in connection.execute(schema.tournaments.select().filter_by(group_id=group_id)).all():
        queries.revise(connection, queries.heading_of(row), group_id=None, private=True)


def _with(part: S, settings: Mapping[str, Any]) -> S:
    return replace(part, **{field.name: settings[field.name] for field in fields(part) if field.name in settings})


def _checked_rules(rules: Rules) -> Rules:
    """What only another format has is dropped, since one form or program may send the same fields for all."""
    offered = tiebreaks.offered(rules.format)
    codes = tuple(dict.fromkeys(code.strip().upper() for code in rules.tiebreaks)) if offered else ()
    if unknown := [code for code in codes if code not in offered]:
        raise BadOptions(
            "this format has no tie-break {code}: choose from {offered}",
            key="tiebreak_not_offered",
            code=unknown[0],
            offered=", ".join(offered),
        )
    rules = replace(rules, minutes=rules.minutes or _USUAL_MINUTES)
    own = {name: getattr(rules, name) for name in _OWN_RULES[rules.format]}
    return Rules(rules.format, tiebreaks=codes, best=rules.best, **own)


def _checked_conduct(conduct: Conduct, actor: Credential) -> Conduct:
    terms = Terms(conduct.game, conduct.options, conduct.clock, rated=conduct.rated)
    seating.require_equal_times(terms)
    seating.open_table(terms, actor.player, None, 0, Random())
    if new_game(conduct.game, **conduct.options).seats != 2:
        raise BadOptions("a tournament's game has two seats", key="tournament_needs_two_seats")
    return replace(conduct, options=settled_options(conduct.game, conduct.options))


def _require_changeable(before: Heading, rules: Rules) -> None:
    changed = [each.name for each in fields(rules) if getattr(rules, each.name) != getattr(before.rules, each.name)]
    for name in changed:
        if before.status != "open" and name in _FIXED_AT_START:
            raise NotAllowed("{field} cannot change once a tournament has started", key="fixed_at_start", field=name)
        if before.status == "finished" and name not in _NEVER_FIXED:
            raise NotAllowed("{field} cannot change once a tournament has finished", key="fixed_at_end", field=name)
    if "rounds" in changed and (rules.rounds or 0) < before.round:
        raise NotAllowed(
            "round {round} has been paired, so there cannot be fewer rounds", key="too_few_rounds", round=before.round
        )


def _follow_change(club: Core, connection: Connection, before: Heading, whole: Whole) -> None:
    """Brings into line whatever was settled under the old settings."""
    heading, old, new = whole.heading, before.rules, whole.heading.rules
    if new.format != old.format:
        require_room(new.format, len(whole.entrants))
    for entrant in whole.entrants.values():
        last = (new.rounds or MOST_ROUNDS) if new.format == "swiss" else 0
        if (kept := {n: absence for n, absence in entrant.absences.items() if n <= last}) != entrant.absences:
            queries.change_entrant(connection, entrant, absences=kept)
    if replace(new, tiebreaks=old.tiebreaks, best=old.best) != old:
        queries.revise(connection, heading, draft=None, dead_end=False)
    if heading.status != "running":
        return
    if new.minutes and old.minutes and heading.due_play_ms is not None and new.minutes != old.minutes:
        due_play_ms = heading.due_play_ms + (new.minutes - old.minutes) * MINUTE_MS
        queries.revise(connection, heading, due_play_ms=max(due_play_ms, club.timekeeper.now_ms()))
    if new.has_rounds and (new.rounds, heading.conduct.break_s) != (old.rounds, before.conduct.break_s):
        results.follow(club, connection, queries.revise(connection, heading, due_play_ms=None))
