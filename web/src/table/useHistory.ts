import { useMemo, useState } from "preact/hooks";
import { fetchView } from "../api/http";
import { branchOf } from "../api/socket";
import type { Table } from "../api/types";
import { useFetched } from "../ui/useFetched";

export interface History {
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
