/** The head and foot of the table's panel: how the game stands, and on what terms. */

import { gameAt } from "../games/catalogue";
import { analysisPath, explorerPath, reviewPath } from "../links";
import { facts, t } from "../text";
import { CopyButton } from "../ui/buttons";
import { TableAlerts } from "./alerts/TableAlerts";
import { pgnPath, picturePath } from "./api";
import { formatDuration, useCountdown } from "./countdown";
import type { LiveTable } from "./TableSocket";
import { headline, isOut, nameAt, points, summary, warning, whyItEnded } from "./words";

/** A deadline further off than this is no news. */
const NEAR_DEADLINE_MS = 12 * 3600 * 1000;

interface StatusProps {
  table: LiveTable;
  mySeat: number | null;
  /** Whether the board shows the game as it stands. */
  atLatest: boolean;
}

export function Status({ table, mySeat, atLatest }: StatusProps) {
  const behind = !atLatest && !table.outcome;
  const danger = !behind && warning(table);
  const verdict = table.outcome
    ? whyItEnded(table, table.outcome)
    : isOut(table, mySeat) && t("table.you_are_out");
  return (
    <div>
      <div class="headline">
        <h1>{behind ? t("history.earlier_position") : headline(table, mySeat)}</h1>
        {danger && <strong class="warning">{danger}</strong>}
      </div>
      {verdict && <p class="verdict">{verdict}</p>}
      {table.expires_in_ms !== null && <Deadline table={table} budgetMs={table.expires_in_ms} />}
    </div>
  );
}

/** The ways to go over a finished game. */
export function GoOver({ table }: { table: LiveTable }) {
  if (!table.outcome || !table.movers.length) return null;
  return (
    <p class="go-over">
      <a href={reviewPath(table.id)}>{t("review.title")}</a>
      <a href={analysisPath({ table: table.id })}>{t("analysis.analyse")}</a>
    </p>
  );
}

/** The running score of a series of rematches. */
export function Score({ table, mySeat }: { table: LiveTable; mySeat: number | null }) {
  if (table.pass_and_play || !table.score.some(Boolean)) return null;
  const scores = table.score.map((score, seat) =>
    seat === mySeat
      ? t("table.your_points", { points: points(score) })
      : t("table.points", { name: nameAt(table, seat), points: points(score) }),
  );
  return <p class="muted small">{t("table.score", { scores: facts(...scores) })}</p>;
}

function Deadline({ table, budgetMs }: { table: LiveTable; budgetMs: number }) {
  const leftMs = useCountdown(budgetMs, table.countsFromMs, true);
  if (leftMs > NEAR_DEADLINE_MS) return null;
  const toStart = table.no_show_forfeits ? "playing.time_to_start" : "table.time_to_start";
  const toMove = table.movers.includes(table.turn) ? "table.time_to_move" : toStart;
  const key = table.status === "waiting" ? "table.time_to_join" : toMove;
  return <p class="deadline muted small">{t(key, { time: formatDuration(leftMs) })}</p>;
}

interface PanelFootProps {
  table: LiveTable;
  view: unknown;
  ply: number;
  /** The seat from whose side the board is seen. */
  viewpoint: number;
  mySeat: number | null;
  watching: boolean;
}

/** The table's terms, and the tools that are seldom needed. */
export function PanelFoot({ table, view, ply, viewpoint, mySeat, watching }: PanelFootProps) {
  const game = gameAt(table);
  const position = game.position?.(view);
  const fen = game.explorerFen?.(view);
  return (
    <div class="panel-foot">
      <p>
        {facts(
          table.seats[0]?.kind === "imported" ? facts(game.title, t("table.imported")) : summary(table),
          table.matched && t("table.matched_level", { level: String(table.computer) }),
          watching && table.status !== "over" && t("table.watching"),
        )}
      </p>
      <div class="tools">
        {position && <CopyButton class="text-tool" label={position.copyLabel} text={position.text} />}
        {game.hasPgn && (
          <a
            class="text-tool"
            href={pgnPath(table.id)}
            download={`kibitz-${table.id}.pgn`}
            title={t("table.download_pgn")}
          >
            {t("table.pgn")}
          </a>
        )}
        <a
          class="text-tool"
          href={picturePath(table.id, ply, viewpoint)}
          download={`kibitz-${table.id}.svg`}
          title={t("table.download_picture")}
        >
          {t("table.picture")}
        </a>
        {table.outcome && fen && (
          <a class="text-tool" href={explorerPath(fen)} title={t("table.games_reached_position")}>
            {t("table.explore")}
          </a>
        )}
      </div>
      <TableAlerts table={table} mySeat={mySeat} />
    </div>
  );
}
