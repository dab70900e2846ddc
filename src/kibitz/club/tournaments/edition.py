"""One version of a tournament, as each viewer is shown it: whole, or only its top and their own part."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache
from pydantic_core import to_json

from kibitz.club.tournaments import access, boards, views
from kibitz.club.tournaments.queries import Whole
from kibitz.club.tournaments.stored import StoredEntrant, StoredPairing
from kibitz.club.tournaments.views import TournamentView
from kibitz.tournaments import swiss
from kibitz.tournaments.rounds import planned
from kibitz.tournaments.standings import by_team
from kibitz.tournaments.tournament import Standing, TeamStanding

_AUDIENCES_KEPT = 64
_LATEST_RESULTS = 20
_PODIUM = 3  # places, which a page must show with all who share them


class Audience(NamedTuple):
    """All that makes one viewer's whole view differ from another's."""

    runs: bool
    group_ids: frozenset[str]


class Edition:
    """Making one takes time in proportion to the field, as `whole_json` does once for each audience."""

    def __init__(self, whole: Whole, standings: list[Standing]) -> None:
        self.heading = whole.heading
        self.standings = standings
        self.size = len(whole.entrants)
        self._whole = whole
        self._tournament = whole.tournament
        self._rounds = planned(self._tournament)
        self._current = _current(whole)
        self._count_in = sum(each.attendance == "in" for each in whole.entrants.values())
        self._group_ids = frozenset(each.group_id for each in whole.entrants.values() if each.group_id)
        self._places = {
            player.id: place for place, each in enumerate(standings) if (player := whole.entrants[each.entrant].player)
        }
        self._games: dict[str | None, list[StoredPairing]] = {}
        for pairing in self._current:
            for entrant_id in pairing.seats:
                self._games.setdefault(entrant_id, []).append(pairing)
        self._teams: LRUCache[Audience, list[TeamStanding]] = LRUCache(_AUDIENCES_KEPT)
        self._encoded: LRUCache[Audience, bytes] = LRUCache(_AUDIENCES_KEPT)

    def whole_json(self, audience: Audience) -> bytes:
        audience = self._narrowed(audience)
        if audience not in self._encoded:
            pairings = boards.drafted(self._whole) if self._shows_draft(audience) else self._current
            view = self._view(audience, self._whole.entrants.values(), pairings, self.standings)
            self._encoded[audience] = to_json(view)
        return self._encoded[audience]

    def has_excerpt(self, audience: Audience, top: int) -> bool:
        """Staff need everyone. So does a ladder's or a knockout's page, and a round robin is small."""
        if audience.runs or self.heading.rules.format not in ("swiss", "arena"):
            return False
        if len(self.standings) <= top + 1:  # with the viewer's own, it could pass for the whole
            return False
        return not (self.heading.status == "finished" and self.standings[top].rank <= _PODIUM <= top)

    def excerpt_json(self, audience: Audience, top: int, player_id: str | None) -> bytes:
        """The first standings, the player's own with their games, and the entrants whom any of those or a team name."""
        audience, standings, pairings = self._narrowed(audience), self.standings[:top], []
        if player_id and (place := self._places.get(player_id)) is not None:
            standings += [self.standings[place]] if place >= top else []
            pairings = self._games.get(self.standings[place].entrant, [])
        named = {each.entrant for each in standings} | {seat for each in pairings for seat in each.seats if seat}
        named.update(*(team.entrants for team in self._teams_for(audience)))
        entrants = sorted((self._whole.entrants[each] for each in named), key=lambda each: each.number)
        return to_json(self._view(audience, entrants, pairings, standings))

    def _narrowed(self, audience: Audience) -> Audience:
        return Audience(audience.runs, audience.group_ids & self._group_ids)

    def _shows_draft(self, audience: Audience) -> bool:
        return audience.runs and self.heading.draft is not None

    def _teams_for(self, audience: Audience) -> list[TeamStanding]:
        if audience not in self._teams:
            everyone = self._whole.entrants.values()
            seen = {each.id: each for each in everyone if access.shows_team(each, audience.group_ids)}
            standings = [each for each in self.standings if each.entrant in seen]
            self._teams[audience] = by_team(replace(self._tournament, entrants=tuple(seen.values())), standings)
        return self._teams[audience]

    def _view(
        self,
        audience: Audience,
        entrants: Iterable[StoredEntrant],
        pairings: list[StoredPairing],
        standings: list[Standing],
    ) -> TournamentView:
        heading, rules, is_draft = self.heading, self.heading.rules, self._shows_draft(audience)
        return {
            **views.summary(heading, self._rounds, self.size),
            "round": heading.round + is_draft,
            "version": heading.version,
            "tiebreaks": list(rules.tiebreaks),
            "keep_apart": rules.keep_apart,
            "cycles": rules.cycles,
            "any_order": rules.any_order,
            "streaks": rules.streaks,
            "reach": rules.reach,
            "best": rules.best,
            "break_s": heading.conduct.break_s,
            "first_move_s": heading.conduct.first_move_s,
            "entrants": [views.entrant_view(access.as_shown(each, audience.group_ids)) for each in entrants],
            "pairings": [views.pairing_view(each) for each in pairings],
            "standings": standings,
            "teams": self._teams_for(audience),
            "draft": is_draft,
            "dead_end": heading.dead_end,
            "may_dead_end": rules.format == "swiss"
            and heading.status != "finished"
            and swiss.may_dead_end(self._count_in, self._rounds or 0),
            "you_run": audience.runs,
        }


def _current(whole: Whole) -> list[StoredPairing]:
    heading, pairings = whole.heading, list(whole.pairings.values())
    if heading.rules.has_rounds:
        return [each for each in pairings if heading.rules.any_order or each.round == heading.round]
    ended = sorted((each for each in pairings if each.result), key=lambda each: each.settled or 0)
    latest = {each.id for each in ended[-_LATEST_RESULTS:]}
    return [each for each in pairings if each.result is None or each.id in latest]
