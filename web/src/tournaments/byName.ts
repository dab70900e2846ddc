/** Pairings as a player looks for them: under their own name. */

import { compareNames } from "../text/format";
import type { Entrant, Pairing, Tournament } from "./api";
import { entrantsById } from "./words";

export interface Placing {
  entrant: Entrant;
  pairing: Pairing;
  seat: number;
  /** Nobody, for a bye. */
  opponent?: Entrant;
}

export function alphabetical(entrants: Entrant[]): Entrant[] {
  return [...entrants].sort((one, other) => compareNames(one.name, other.name));
}

/** A knockout's replay takes the place of the game that was drawn. */
export function byName(tournament: Tournament, pairings: Pairing[]): Placing[] {
  const entrants = entrantsById(tournament);
  const latest = new Map(pairings.map((pairing) => [`${pairing.round}/${pairing.board}`, pairing]));
  const placings = [...latest.values()].flatMap((pairing) => {
    const seated = pairing.seats.map((id) => entrants.get(id ?? ""));
    return seated.flatMap((entrant, seat) =>
      entrant ? { entrant, pairing, seat, opponent: seated[1 - seat] } : [],
    );
  });
  return placings.sort((one, other) => compareNames(one.entrant.name, other.entrant.name));
}

/** The tournament as its players see it. A draft is only for those who run it, even on their own screen or paper. */
export function withoutDraft(tournament: Tournament): Tournament {
  return tournament.draft
    ? { ...tournament, draft: false, round: tournament.round - 1, pairings: [] }
    : tournament;
}
