import { headline, whyItEnded } from "../words";
import { formatDuration, useCountdown } from "./countdown";
import type { LiveTable } from "./useTable";

/** A deadline further off than this is no news. */
const NEAR_DEADLINE_MS = 12 * 3600 * 1000;

export function Status({ table, mySeat }: { table: LiveTable; mySeat: number | null }) {
  return (
    <div>
      <div role="status">
        <h1>{headline(table, mySeat)}</h1>
        {table.outcome && <p>{whyItEnded(table, table.outcome)}</p>}
      </div>
      {table.expires_in_ms !== null && <Deadline table={table} budgetMs={table.expires_in_ms} />}
    </div>
  );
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
