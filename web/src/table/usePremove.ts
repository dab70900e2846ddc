import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { branchOf } from "../api/socket";
import type { Table } from "../api/types";
import type { Moves } from "./useMoves";

/** A move, and the one turn it is meant for: after so many of the player's own moves, with no takeback between. */
interface Plan {
  move: string;
  branch: number;
  afterMoves: number;
}

export interface Premove {
  allowed: boolean;
  move: string | null;
  choose(move: string | null): void;
}

/** The move chosen for the player's next turn. Their tabs share it, and if several send it, it still plays once. */
export function usePremove(table: Table, mySeat: number | null, moves: Moves): Premove {
  const [plan, setPlan] = useState<Plan | null>(null);
  const tabs = useMemo(() => new BroadcastChannel(`premove ${table.id} ${mySeat}`), [table.id, mySeat]);
  useEffect(() => {
    tabs.onmessage = ({ data }) => setPlan(data);
    return () => tabs.close();
  }, [tabs]);

  const inPlay =
    mySeat !== null && table.status === "playing" && !table.withdrawn.some(({ seat }) => seat === mySeat);
  const myTurn = table.turn === mySeat && !moves.pending;
  const branch = branchOf(table);
  const afterMoves = table.movers.filter((seat) => seat === mySeat).length + (moves.pending ? 1 : 0);
  const move = inPlay && plan?.branch === branch && plan.afterMoves === afterMoves ? plan.move : null;

  // A layout effect waits for no frame, so the move costs no time and also goes from a hidden tab.
  useLayoutEffect(() => {
    if (!myTurn || !plan) return;
    setPlan(null);
    if (move && moves.legal.includes(move)) moves.play(move);
  }, [myTurn, plan]);

  function choose(move: string | null) {
    const chosen = move ? { move, branch, afterMoves } : null;
    setPlan(chosen);
    tabs.postMessage(chosen);
  }

  return { allowed: inPlay && !myTurn, move, choose };
}
