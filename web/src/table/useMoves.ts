import { useState } from "preact/hooks";
import type { Table } from "../api/types";
import type { Connection } from "./useTable";

export interface Moves {
  legal: string[];
  pending: string | null;
  play(move: string): void;
  /** Whether some move would draw if it were sent with a claim. */
  canClaim: boolean;
  /** While true, only those moves are legal here, and the next one carries the claim. */
  claiming: boolean;
  setClaiming(claiming: boolean): void;
}

/** The player's own moves: which the board may offer, and the one on its way to the server. */
export function useMoves(table: Table, mayMove: boolean, act: Connection["act"]): Moves {
  const [pending, setPending] = useState<string | null>(null);
  const [claimVersion, setClaimVersion] = useState<number | null>(null);
  const claiming = claimVersion === table.version;
  const offered = claiming ? table.claiming_moves : table.legal_moves;

  async function play(move: string) {
    setPending(move);
    await act({ type: "move", move, version: table.version, claim_draw: claiming });
    setPending(null);
  }

  return {
    legal: mayMove && !pending ? offered : [],
    pending,
    play,
    canClaim: mayMove && table.claiming_moves.length > 0,
    claiming,
    setClaiming: (wanted) => setClaimVersion(wanted ? table.version : null),
  };
}
