import "./seat.css";
import { gameAt } from "../games/catalogue";
import { DEPARTURES } from "../words";
import { formatDuration, useCountdown } from "./countdown";
import type { LiveTable } from "./useTable";

interface Props {
  table: LiveTable;
  seat: number;
  mine: boolean;
}

export function SeatBar({ table, seat, mine }: Props) {
  const game = gameAt(table);
  const sitter = table.seats[seat];
  const withdrawal = table.withdrawn.find((withdrawal) => withdrawal.seat === seat);
  const notes = [withdrawal ? DEPARTURES[withdrawal.reason] : game.seatNames[seat], mine && "you"];
  const clockMs = table.clocks_ms?.[seat];
  return (
    <section
      class={withdrawal ? "seat withdrawn" : "seat"}
      aria-label={game.seatNames[seat]}
      aria-current={table.status === "playing" && table.turn === seat}
    >
      <game.SeatIcon seat={seat} />
      <div class="sitter">
        {sitter ? (
          <strong class="clipped">{sitter.name}</strong>
        ) : (
          <span class="muted clipped">Empty seat</span>
        )}
        <span class="muted clipped">{notes.filter(Boolean).join(" · ")}</span>
      </div>
      {clockMs !== undefined && (
        <Clock budgetMs={clockMs} sinceMs={table.countsFromMs} running={table.running === seat} />
      )}
    </section>
  );
}

function Clock({ budgetMs, sinceMs, running }: { budgetMs: number; sinceMs: number; running: boolean }) {
  return (
    <span class={running ? "clock running" : "clock"} role="timer">
      {formatDuration(useCountdown(budgetMs, sinceMs, running))}
    </span>
  );
}
