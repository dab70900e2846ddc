/** Reads a clock that has stages, a delay or a time for each seat, and says it in words. */

import type { Schemas, TimeControl } from "../api/types";
import { t } from "../text";
import { formatAnd } from "../text/format";

export type ClubClock = Schemas["ClubClock"];

/** What a clock may give for each move. It has one at most. */
export const BONUSES = ["increment_s", "delay_s", "bronstein_s"] as const;

export function isClubClock(clock?: TimeControl | null): clock is ClubClock {
  return Boolean(clock && "stages" in clock);
}

/** Each seat's initial seconds, or none if they are equal. */
export function timeOdds(clock?: TimeControl | null): number[] {
  return (clock && "seats_s" in clock && clock.seats_s) || [];
}

export function timeName(seconds: number): string {
  return seconds % 60
    ? t("club_clock.seconds", { seconds })
    : t("club_clock.minutes", { minutes: seconds / 60 });
}

/** Such as "90 min, 30 min more after move 40, plus 30 s a move". */
export function clubClockName(clock: ClubClock): string {
  const [first = timeName(clock.initial_s), ...others] = timeOdds(clock).map(timeName);
  let times = others.length ? t("club_clock.odds", { first, others: formatAnd(others) }) : first;
  for (const { add_s, after_moves } of clock.stages) {
    times = t("club_clock.stage", { before: times, time: timeName(add_s), move: after_moves });
  }
  const kind = BONUSES.find((kind) => clock[kind]);
  return kind ? t("club_clock.with_bonus", { times, kind, seconds: clock[kind] }) : times;
}
