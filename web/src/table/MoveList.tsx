import "./moves.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pgnPath } from "../api/http";
import type { Table } from "../api/types";
import { gameAt } from "../games/catalogue";
import { IconButton } from "../ui/IconButton";
import type { History } from "./useHistory";

export function MoveList({ table, history: { ply, atLatest, goTo } }: { table: Table; history: History }) {
  const game = gameAt(table);
  const firstNumber = game.firstMoveNumber?.(table.options) ?? 1;
  const list = useRef<HTMLOListElement>(null);

  // scrollIntoView would also scroll the page, and on a phone take the board out of sight.
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [ply, table.seq]);

  return (
    <>
      <nav class={atLatest ? "steps" : "steps behind"} aria-label="Step through the game">
        <IconButton icon="first" label="Start" disabled={ply === 0} onClick={() => goTo(0)} />
        <IconButton
          icon="previous"
          label="Previous move"
          disabled={ply === 0}
          onClick={() => goTo(ply - 1)}
        />
        <IconButton icon="next" label="Next move" disabled={atLatest} onClick={() => goTo(ply + 1)} />
        <IconButton
          icon="last"
          label="Latest move"
          disabled={atLatest}
          onClick={() => goTo(table.moves.length)}
        />
        {game.hasPgn && (
          <a
            class="icon-button small"
            href={pgnPath(table.id)}
            download={`kibitz-${table.id}.pgn`}
            title="Download PGN"
          >
            PGN
          </a>
        )}
      </nav>
      <ol ref={list} class="moves" aria-label="Moves" style={{ "--seats": table.seats.length }}>
        {rounds(table).map((round, index) => (
          <li>
            <span class="move-number">{firstNumber + index}</span>
            {round.map((turn) => (
              <button
                type="button"
                style={{ gridColumn: turn.seat + 2 }}
                aria-current={turn.ply === ply}
                onClick={() => goTo(turn.ply)}
              >
                {turn.move}
              </button>
            ))}
          </li>
        ))}
      </ol>
    </>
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
