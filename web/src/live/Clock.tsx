/** One seat's clock, and beneath it what is left of a delay, or else the next stage. */

import { t } from "../text";
import { isClubClock, timeName } from "./clockWords";
import { clockRunsFromMs, formatClock, lowTimeMs, remainingMs, useCountdown } from "./countdown";
import type { LiveTable } from "./TableSocket";

interface Props {
  table: LiveTable;
  seat: number;
  budgetMs: number;
  running: boolean;
}

export function Clock({ table, seat, budgetMs, running }: Props) {
  const { clock } = table;
  const leftMs = useCountdown(budgetMs, clockRunsFromMs(table), running);
  const isLow = clock && leftMs < lowTimeMs(clock, seat);
  const face = (
    <span class={`clock ${running ? "running" : ""} ${isLow ? "low" : ""}`} role="timer">
      {formatClock(leftMs)}
    </span>
  );
  if (!isClubClock(clock) || table.status === "over") return face;
  const delayMs = running ? remainingMs(table.delay_ms ?? 0, table.countsFromMs) : 0;
  const stage = clock.stages.find(({ after_moves }) => after_moves > (table.moves_made?.[seat] ?? 0));
  const note = delayMs
    ? t("club_clock.delay_left", { seconds: Math.ceil(delayMs / 1000) })
    : stage && t("club_clock.next_stage", { time: timeName(stage.add_s), move: stage.after_moves });
  return (
    <span class="noted-clock">
      {face}
      {(clock.delay_s > 0 || clock.stages.length > 0) && <small class="muted">{note}</small>}
    </span>
  );
}
