import { useRef, useState } from "preact/hooks";
import { fetchView } from "../api/http";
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

/** Which position is on the board. It follows the game until the player steps back. */
export function useHistory(table: Table): History {
  const [earlierPly, setEarlierPly] = useState<number | null>(null);
  // Keyed by the moves that lead to a view, so an entry can never be wrong.
  const views = useRef(new Map<string, unknown>()).current;
  const ply = earlierPly ?? table.moves.length;
  const path = table.moves.slice(0, ply).join(" ");
  views.set(table.moves.join(" "), table.view);

  const fetched = useFetched(async () => {
    if (!views.has(path)) views.set(path, await fetchView(table.id, ply));
    return views.get(path);
  }, [path]);

  return {
    ply,
    atLatest: earlierPly === null,
    view: views.get(path) ?? fetched.value ?? table.view,
    error: fetched.error,
    goTo: (ply) => setEarlierPly(ply < table.moves.length ? ply : null),
  };
}
