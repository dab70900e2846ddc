/** Counts clocks and deadlines down between the server's messages, and writes them. */

import { useEffect, useState } from "preact/hooks";
import type { TimeControl } from "../api/types";
import { t } from "../text";
import { formatTime } from "../text/format";
import { timeOdds } from "./clockWords";
import type { LiveTable } from "./TableSocket";

const TICK_MS = 100;
const HOUR_MS = 3_600_000;

/** What is left of a budget that began to run at `sinceMs`. It is whole while not `running`. */
export function useCountdown(budgetMs: number, sinceMs: number, running: boolean): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => tick(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  return running ? remainingMs(budgetMs, sinceMs) : budgetMs;
}

export function remainingMs(budgetMs: number, sinceMs: number): number {
  return Math.max(0, budgetMs - Math.max(0, performance.now() - sinceMs));
}

/** When the running clock begins to count down, after any pause and any delay. */
export function clockRunsFromMs({ countsFromMs, delay_ms }: LiveTable): number {
  return countsFromMs + (delay_ms ?? 0);
}

/** A player with less than this left is warned. */
export function lowTimeMs(clock: TimeControl, seat: number): number {
  if ("days_per_move" in clock) return HOUR_MS;
  return Math.min(Math.max((timeOdds(clock)[seat] ?? clock.initial_s) / 8, 10), 60) * 1000;
}

/** "0:09.4" under ten seconds, and "3 days" or "2d 23h" from a day up. */
export function formatClock(ms: number): string {
  const tenths = Math.ceil(ms / 100);
  if (tenths > 0 && tenths < 100) return formatTime([0, tenths / 10], 1);
  const hours = Math.floor(ms / HOUR_MS);
  const days = Math.floor(hours / 24);
  if (days === 0) return formatDuration(ms);
  return hours % 24 ? t("clock.days_and_hours", { days, hours: hours % 24 }) : t("clock.days", { days });
}

/** "4:07" or "1:04:07". It rounds up, so "0:00" means that time has run out. */
export function formatDuration(ms: number): string {
  const total = Math.ceil(ms / 1000);
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  return formatTime(hours ? [hours, minutes, seconds] : [minutes, seconds]);
}
