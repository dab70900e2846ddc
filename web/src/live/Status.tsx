/** The head and foot of the table's panel: how the game stands, and on what terms. */

import { gameAt } from "../games/catalogue";
import { explorerPath } from "../links";
import { CopyButton } from "../ui/buttons";
import { TableAlerts } from "./alerts/TableAlerts";
import { pgnPath } from "./api";
import { formatDuration, useCountdown } from "./countdown";
import type { LiveTable } from "./TableSocket";
import { headline, points, subject, summary, warning, whyItEnded } from "./words";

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

interface PanelFootProps {
  table: LiveTable;
  view: unknown;
  mySeat: number | null;
  watching: boolean;
}

/** The table's terms, and the tools that are seldom needed. */
export function PanelFoot({ table, view, mySeat, watching }: PanelFootProps) {
  const game = gameAt(table);
  const position = game.position?.(view);
  const fen = game.explorerFen?.(view);
  return (
    <div class="panel-foot">
      <p>
        {table.seats[0]?.kind === "imported" ? `${game.title} · Imported` : summary(table)}
        {watching && table.status !== "over" && " · Watching"}
      </p>
      <div class="tools">
        {position && <CopyButton class="text-tool" label={`Copy ${position.format}`} text={position.text} />}
        {game.hasPgn && (
          <a
            class="text-tool"
            href={pgnPath(table.id)}
            download={`kibitz-${table.id}.pgn`}
            title="Download PGN"
          >
            PGN
          </a>
        )}
        {table.outcome && fen && (
          <a class="text-tool" href={explorerPath(fen)} title="Games that reached this position">
            Explore
          </a>
        )}
        <TableAlerts table={table} mySeat={mySeat} />
      </div>
    </div>
  );
}
