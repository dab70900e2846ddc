/** One seat's bar: who sits there, whether they are here, and their clock. */

import "./seat.css";
import type { ComponentChildren } from "preact";
import { gameAt } from "../games/catalogue";
import { PlayerName } from "../members/players";
import type { SeatRating } from "../ratings/api";
import { RatingFigure } from "../ratings/ratings";
import { t } from "../text";
import { Clock } from "./Clock";
import { formatClock } from "./countdown";
import type { LiveTable } from "./TableSocket";

interface Props {
  table: LiveTable;
  /** The position on the board, which may be an earlier one. */
  view: unknown;
  seat: number;
  rating?: SeatRating | null;
  mine: boolean;
  /** Where the clock stopped, if the seat's move is on its way to the server. */
  stoppedMs?: number;
  /** In a replay, what the clock showed at this position, or null if that was not recorded. */
  replayedMs?: number | null;
  /** Shown before the clock. */
  children?: ComponentChildren;
}

export function SeatBar({ table, view, seat, rating, mine, stoppedMs, replayedMs, children }: Props) {
  const game = gameAt(table);
  const sitter = table.seats[seat];
  const withdrawal = table.withdrawn.find((withdrawal) => withdrawal.seat === seat);
  const departure = withdrawal && t("seat.departure", { reason: withdrawal.reason });
  const visits = sitter && sitter.kind !== "imported";
  const budgetMs = replayedMs ?? stoppedMs ?? table.clocks_ms?.[seat];
  const extra = game.SeatExtra && <game.SeatExtra view={view} seat={seat} />;
  return (
    <section
      class={withdrawal ? "seat withdrawn" : "seat"}
      aria-label={game.seatNames[seat]}
      aria-current={table.status === "playing" && table.turn === seat}
    >
      <game.SeatIcon seat={seat} />
      {table.pass_and_play ? (
        <div class="sitter">
          <strong class="clipped">{game.seatNames[seat]}</strong>
          <div class="standing">
            <span class="muted clipped">{departure}</span>
            {extra}
          </div>
        </div>
      ) : (
        <div class="sitter">
          {sitter ? (
            <strong class="named">
              <PlayerName player={sitter} />
              {rating && <RatingFigure {...rating} />}
            </strong>
          ) : (
            <span class="muted clipped">{t("seat.empty_seat")}</span>
          )}
          <div class="standing">
            <span class="muted clipped">
              <span class={departure || !visits ? "" : "dispensable"}>
                {departure ?? game.seatNames[seat]}
                {visits && " · "}
              </span>
              {mine ? t("seat.you") : visits && <Presence here={table.present[seat]} />}
            </span>
            {extra}
          </div>
        </div>
      )}
      {children}
      {!table.clock && replayedMs !== undefined && (
        <span class="clock" role="timer">
          {replayedMs === null ? "–" : formatClock(replayedMs)}
        </span>
      )}
      {table.clock && budgetMs !== undefined && (
        <Clock
          table={table}
          seat={seat}
          budgetMs={budgetMs}
          running={table.running === seat && stoppedMs === undefined}
        />
      )}
    </section>
  );
}

function Presence({ here }: { here?: boolean }) {
  return (
    <>
      <span class={here ? "presence here" : "presence"} />
      {t(here ? "seat.here" : "seat.away")}
    </>
  );
}
