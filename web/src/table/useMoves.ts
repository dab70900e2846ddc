import { useState } from "preact/hooks";
import type { LiveTable } from "../api/socket";
import { remainingMs } from "./countdown";
import type { Connection } from "./useTable";

export const NO_MOVES: string[] = [];

export interface PendingMove {
  move: string;
  version: number;
  /** What the mover's clock showed as the move was made. */
  clockMs?: number;
}

export interface Moves {
  legal: string[];
  pending: PendingMove | null;
  /** Resolves to whether the move was accepted. */
  play(move: string): Promise<boolean>;
  /** Whether some move would draw if it were sent with a claim. */
  canClaim: boolean;
  /** While true, only those moves are legal here, and the next one carries the claim. */
  claiming: boolean;
  setClaiming(claiming: boolean): void;
}

/** The player's own moves: which the board may offer, and the one on its way to the server. */
export function useMoves(table: LiveTable, seat: number | null, act: Connection["act"]): Moves {
  const { version, turn, turnBeganMs } = table;
  const [sent, setSent] = useState<PendingMove | null>(null);
  const [claimVersion, setClaimVersion] = useState<number | null>(null);
  const pending = sent?.version === version && table.status === "playing" ? sent : null;
  const mayMove = turn === seat && !pending;
  const claiming = claimVersion === version;
  const offered = claiming ? table.claiming_moves : table.legal_moves;

  async function play(move: string) {
    if (pending) return false;
    const budgetMs = table.running === seat ? table.clocks_ms?.[turn] : undefined;
    const made = { move, version, clockMs: budgetMs && remainingMs(budgetMs, table.countsFromMs) };
    const think_ms = turnBeganMs && Math.round(performance.now() - turnBeganMs);
    if (mayMove) setSent(made);
    const accepted = await act({ type: "move", move, version, claim_draw: claiming, think_ms });
    setSent((latest) => (latest === made ? null : latest));
    return accepted;
  }

  return {
    legal: mayMove ? offered : NO_MOVES,
    pending,
    play,
    canClaim: mayMove && table.claiming_moves.length > 0,
    claiming,
    setClaiming: (wanted) => setClaimVersion(wanted ? version : null),
  };
}
