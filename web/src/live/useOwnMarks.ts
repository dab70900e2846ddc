/** The arrows and circles that someone draws at a table. Nobody else sees them. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Table } from "../api/types";
import type { Mark } from "../games/game";
import { usePen } from "../games/marks/MarkTools";
import { branchOf } from "./TableSocket";

/** They last while the board shows this ply. The pencil drops when the player's turn comes, so that they can move. */
export function useOwnMarks(table: Table, ply: number, mySeat: number | null) {
  const [marks, onMarks] = useState<Mark[]>([]);
  const [pen, onPen] = usePen();
  const isMyTurn = table.status === "playing" && table.turn === mySeat;
  const clear = () => onMarks((marks) => (marks.length ? [] : marks));
  useLayoutEffect(clear, [ply, branchOf(table)]);
  useLayoutEffect(() => {
    if (isMyTurn && pen.drawing) onPen({ ...pen, drawing: false });
  }, [isMyTurn]);
  return { marks, onMarks, clear, pen, onPen };
}
