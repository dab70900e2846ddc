/** Says what a player would otherwise have to guess: a lost connection, stopped clocks, an offer that has gone. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../api/types";
import { sentences, t } from "../text";
import { Alert } from "../ui/errors";
import { formatDuration, useCountdown } from "./countdown";
import type { LiveTable } from "./TableSocket";
import type { Connection } from "./useTable";
import { offersTurnedDown, timeGiven } from "./words";

interface Props {
  table: LiveTable;
  mySeat: number | null;
  connection: Connection;
  /** Whether a move awaits its answer. */
  moving: boolean;
  /** Why an earlier position could not be shown. */
  historyError?: string;
}

export function Notices({ table, mySeat, connection, moving, historyError }: Props) {
  const turnedDown = useTurnedDown(table, mySeat);
  const timed = table.clock && table.status === "playing";
  if (connection.state !== "live") {
    const { leaving } = connection;
    const message = sentences(
      t("table.connection_lost_reconnecting"),
      leaving
        ? t("table.leaving_will_be_sent", { type: leaving })
        : moving && t("table.your_move_will_be_sent"),
      timed && t("table.clocks_unknown"),
      historyError && t("history.not_fetched"),
    );
    return <Alert message={message} />;
  }
  return (
    <>
      <Alert message={connection.refusal ?? historyError} />
      {timed && table.paused_ms > 0 && <Pause table={table} />}
      {turnedDown && <p class="prompt small">{turnedDown}</p>}
    </>
  );
}

function Pause({ table: { paused_ms, countsFromMs } }: { table: LiveTable }) {
  const leftMs = useCountdown(paused_ms, countsFromMs - paused_ms, true);
  if (leftMs === 0) return null;
  return <p class="prompt small">{t("table.clocks_paused", { time: formatDuration(leftMs) })}</p>;
}

/** What became of the last offer, or who gave time. It stands until the player moves, or there is another offer or a result. */
function useTurnedDown(table: Table, mySeat: number | null): string | undefined {
  const known = useRef(table);
  const [words, setWords] = useState<string>();
  useLayoutEffect(() => {
    const before = known.current;
    known.current = table;
    const news = sentences(...offersTurnedDown(before, table, mySeat), ...timeGiven(before, table, mySeat));
    const moved = table.version !== before.version && (mySeat === null || before.turn === mySeat);
    const offered = table.offers.length > before.offers.length;
    if (news || moved || offered || table.status !== before.status) setWords(news);
  }, [table]);
  return words;
}
