/** A tournament's formats, results and progress in plain words. */

import { points, summary } from "../live/words";
import { facts, t } from "../text";
import { formatNumber } from "../text/format";
import type { Entrant, Listed, Pairing, Result, Tournament } from "./api";

type Outline = Tournament | Listed;

const RESULT_KEYS = {
  "1-0": "first_won",
  "0-1": "second_won",
  "1/2-1/2": "drawn",
  "+-": "second_forfeited",
  "-+": "first_forfeited",
  "--": "both_forfeited",
} as const;

export function formatName(format: Tournament["format"]): string {
  return t(`event.format.${format}`);
}

/** "1–0", "½–½", or for a forfeit "+ −". */
export function resultName(result: Result): string {
  return t(`event.result.${RESULT_KEYS[result]}`);
}

/** "2½". */
export function pointsName(score: number): string {
  return points(score);
}

export function hasRounds({ format }: Outline): boolean {
  return format !== "arena" && format !== "ladder";
}

/** A ladder has rungs instead, and a knockout how far each got. */
export function hasPoints({ format }: Outline): boolean {
  return format !== "ladder" && format !== "knockout";
}

/** "Round 2 of 5", or in a knockout "Semi-finals". */
export function roundName({ format, rounds }: Outline, round: number): string {
  if (rounds === null) return t("event.round", { round });
  if (format === "knockout" && rounds - round < 3) return t("event.late_round", { left: rounds - round });
  return t("event.round_of", { round, rounds });
}

/** How far it has got. */
export function progressName(tournament: Outline): string {
  const inRounds = hasRounds(tournament) && !("any_order" in tournament && tournament.any_order);
  return tournament.status === "running" && inRounds
    ? roundName(tournament, tournament.round)
    : t(`event.status.${tournament.status}`);
}

/** Such as "Swiss · Chess · 5 + 3 · Rated". */
export function termsName(tournament: Outline): string {
  return facts(formatName(tournament.format), summary(tournament));
}

export function entrantsById({ entrants }: Tournament): Map<string, Entrant> {
  return new Map(entrants.map((entrant) => [entrant.id, entrant]));
}

export type Fate = "won" | "drew" | "lost" | "won_by_forfeit" | "forfeited" | "bye" | "rest" | "unplayed";

/** What a pairing came to for one of its entrants. */
export function fateOf({ seats, result }: Pairing, entrant: string): Fate {
  if (seats[1] === null) return result === "--" ? "rest" : "bye";
  if (result === null) return "unplayed";
  if (result === "1/2-1/2") return "drew";
  const mark = seats[0] === entrant ? result.at(0) : result.at(-1);
  return mark === "1" ? "won" : mark === "0" ? "lost" : mark === "+" ? "won_by_forfeit" : "forfeited";
}

/** "1", "½" or "0", and for a forfeit "+" or "−". */
export function fateMark(fate: Fate): string {
  return t(`event.mark.${fate}`);
}

export function opponentOf({ seats }: Pairing, entrant: string): string | null {
  return seats[0] === entrant ? seats[1] : seats[0];
}

/** A figure that may be missing, as a tie-break is before the first result. */
export function tiebreakFigure(value: number | undefined): string {
  return value === undefined ? "" : formatNumber(value);
}
