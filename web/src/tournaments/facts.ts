/** What follows at once from a tournament's view. */

import type { Entrant, Pairing, Tournament } from "./api";

/** Those that the next round waits for. */
export function unfinished(pairings: Pairing[]): Pairing[] {
  return pairings.filter(({ result, advances }) => !result && !advances);
}

/** The round that a draft is of, or else the one after this. */
export function nextRound({ round, draft }: Tournament): number {
  return draft ? round : round + 1;
}

export function isAvailable(entrant: Entrant | undefined, round: number): boolean {
  return entrant?.attendance === "in" && !entrant.absences[round];
}

export function takesEntries({ status, format }: Tournament): boolean {
  return status === "open" || (status === "running" && format !== "round_robin" && format !== "knockout");
}

/** Whether it has only the top of the standings, and the visitor's own part. */
export function isExcerpt({ standings, size }: Tournament): boolean {
  return standings.length < size;
}
