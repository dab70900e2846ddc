/** One seat's bar: who sits there, whether they are here, and their clock. */

import "./seat.css";
import type { ComponentChildren } from "preact";
import type { TimeControl } from "../api/types";
import { gameAt } from "../games/catalogue";
import { PlayerName } from "../members/players";
import type { SeatRating } from "../ratings/api";
import { RatingFigure } from "../ratings/ratings";
import { t } from "../text";
import { formatClock, lowTimeMs, useCountdown } from "./countdown";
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
  /** Shown before the clock. */
  children?: ComponentChildren;
}

export function SeatBar({ table, view, seat, rating, mine, stoppedMs, children }: Props) {
  const game = gameAt(table);
  const sitter = table.seats[seat];
  const withdrawal = table.withdrawn.find((withdrawal) => withdrawal.seat === seat);
  const departure = withdrawal && t("seat.departure", { reason: withdrawal.reason });
  const visits = sitter && sitter.kind !== "imported";
  const budgetMs = stoppedMs ?? table.clocks_ms?.[seat];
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
          <span class="muted clipped">{departure}</span>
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
          <span class="muted clipped">
            <span class={departure || !visits ? "" : "dispensable"}>
              {departure ?? game.seatNames[seat]}
              {visits && " · "}
            </span>
            {mine ? t("seat.you") : visits && <Presence here={table.present[seat]} />}
          </span>
        </div>
      )}
      {game.SeatExtra && <game.SeatExtra view={view} seat={seat} />}
      {children}
      {table.clock && budgetMs !== undefined && (
        <Clock
          control={table.clock}
          budgetMs={budgetMs}
          sinceMs={table.countsFromMs}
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

interface ClockProps {
  control: TimeControl;
  budgetMs: number;
  sinceMs: number;
  running: boolean;
}

function Clock({ control, budgetMs, sinceMs, running }: ClockProps) {
  const leftMs = useCountdown(budgetMs, sinceMs, running);
  return (
    <span
      class={`clock ${running ? "running" : ""} ${leftMs < lowTimeMs(control) ? "low" : ""}`}
      role="timer"
    >
      {formatClock(leftMs)}
    </span>
  );
}
