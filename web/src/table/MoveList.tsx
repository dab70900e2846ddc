import "./moves.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Table } from "../api/types";
import { gameAt } from "../games/catalogue";
import type { History } from "./useHistory";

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
    <ol ref={list} class="moves" aria-label="Moves" style={{ "--seats": table.seats.length }}>
      {rounds(table).map((round, index) => (
        <li>
          <span class="move-number">{firstNumber + index}</span>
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
