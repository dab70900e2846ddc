import type { LiveTable } from "../api/socket";
import { headline, points, subject, warning, whyItEnded } from "../words";
import { formatDuration, useCountdown } from "./countdown";

/** A deadline further off than this is no news. */
const NEAR_DEADLINE_MS = 12 * 3600 * 1000;

export function Status({ table, mySeat }: { table: LiveTable; mySeat: number | null }) {
  const danger = warning(table);
  return (
    <div>
      <div class="headline">
        <h1>{headline(table, mySeat)}</h1>
        {danger && <strong class="warning">{danger}</strong>}
      </div>
      {table.outcome && <p>{whyItEnded(table, table.outcome)}</p>}
      {table.expires_in_ms !== null && <Deadline table={table} budgetMs={table.expires_in_ms} />}
    </div>
  );
}

/** The running score of a series of rematches. */
export function Score({ table, mySeat }: { table: LiveTable; mySeat: number | null }) {
  if (table.pass_and_play || !table.score.some(Boolean)) return null;
  const scores = table.score.map((score, seat) => `${subject(table, seat, mySeat)} ${points(score)}`);
  return <p class="muted small">Score: {scores.join(" · ")}</p>;
}

function Deadline({ table, budgetMs }: { table: LiveTable; budgetMs: number }) {
  const leftMs = useCountdown(budgetMs, table.countsFromMs, true);
  if (leftMs > NEAR_DEADLINE_MS) return null;
  const move = table.movers.includes(table.turn) ? "to move" : "for the first move";
  return (
    <p class="deadline muted small">
      {formatDuration(leftMs)} left {table.status === "waiting" ? "to join" : move}
    </p>
  );
}
