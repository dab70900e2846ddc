/** Looking back through a game: the list of moves, and stepping among them. */

import "./moves.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Table } from "../api/types";
import { gameAt } from "../games/catalogue";
import { t } from "../text";
import { formatNumber } from "../text/format";
import { IconButton } from "../ui/buttons";
import { useKeys } from "../ui/keyboard";
import { fetchView } from "./api";
import { branchOf } from "./TableSocket";

interface History {
  /** How many moves into the game the board stands. */
  ply: number;
  atLatest: boolean;
  view: unknown;
  error?: string;
  goTo(ply: number): void;
}

/** Which position is on the board. It follows the game until the player steps back, and again after a takeback. */
export function useHistory(table: Table): History {
  const branch = branchOf(table);
  const latest = table.moves.length;
  const [earlier, setEarlier] = useState<{ ply: number; branch: number } | null>(null);
  const ply = earlier?.branch === branch ? earlier.ply : latest;
  const views = useMemo(() => new Map<number, unknown>(), [branch]);
  views.set(latest, table.view);

  const fetched = useFetched(async () => {
    if (!views.has(ply)) views.set(ply, await fetchView(table.id, ply));
    return views.get(ply);
  }, [views, ply]);

  return {
    ply,
    atLatest: ply === latest,
    view: views.get(ply) ?? fetched.value ?? table.view,
    error: fetched.error,
    goTo: (ply) => setEarlier(ply < latest ? { ply: Math.max(ply, 0), branch } : null),
  };
}

/** One stop for the Tab key, however long the game. The history keys do the rest. */
export function MoveList({ table, history: { ply, goTo } }: { table: Table; history: History }) {
  const game = gameAt(table);
  const firstNumber = game.firstMoveNumber?.(table.options) ?? 1;
  const list = useRef<HTMLOListElement>(null);

  // scrollIntoView would also scroll the page, and on a phone take the board out of sight.
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [ply, table.seq]);

  return (
    <ol ref={list} class="moves" aria-label={t("history.moves")} style={{ "--seats": table.seats.length }}>
      {rounds(table).map((round, index) => (
        <li>
          <span class="move-number">{formatNumber(firstNumber + index)}</span>
          {round.map((turn) => (
            <button
              type="button"
              style={{ gridColumn: turn.seat + 2 }}
              aria-current={turn.ply === ply}
              tabIndex={turn.ply === Math.max(ply, 1) ? 0 : -1}
              onClick={() => goTo(turn.ply)}
            >
              {turn.move}
            </button>
          ))}
        </li>
      ))}
    </ol>
  );
}

/** The moves in rows. A row lacks a seat that has withdrawn, or that the starting position skipped. */
function rounds({ moves, movers }: Table) {
  const rows: { move: string; seat: number; ply: number }[][] = [];
  movers.forEach((seat, index) => {
    if (seat <= (movers[index - 1] ?? seat)) rows.push([]);
    rows.at(-1)?.push({ move: moves[index] ?? "", seat, ply: index + 1 });
  });
  return rows;
}

/** The buttons and keys that change what the board shows. */
export function Steps({ history: { ply, atLatest, goTo }, onFlip }: { history: History; onFlip?(): void }) {
  const first = () => goTo(0);
  const previous = () => goTo(ply - 1);
  const next = () => goTo(ply + 1);
  const last = () => goTo(Infinity);
  useKeys({ Home: first, ArrowLeft: previous, ArrowRight: next, End: last, f: onFlip });
  return (
    <nav class={atLatest ? "steps" : "steps behind"} aria-label={t("history.step_through_the_game")}>
      <IconButton icon="first" label={t("history.start")} disabled={ply === 0} onClick={first} />
      <IconButton
        icon="previous"
        label={t("history.previous_move")}
        disabled={ply === 0}
        onClick={previous}
      />
      <IconButton icon="next" label={t("history.next_move")} disabled={atLatest} onClick={next} />
      <IconButton icon="last" label={t("history.latest_move")} disabled={atLatest} onClick={last} />
      {onFlip && <IconButton icon="flip" label={t("history.flip_board")} onClick={onFlip} />}
    </nav>
  );
}
