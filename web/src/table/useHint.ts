import { useState } from "preact/hooks";
import { fetchHint } from "../api/http";
import type { Table } from "../api/types";

export interface Hint {
  /** Missing when no hint may be asked for. */
  ask?(): void;
  move: string | null;
  /** What to tell the player, from asking until the position changes. */
  words?: string;
}

export function useHint(table: Table, mySeat: number | null): Hint {
  const [last, setLast] = useState<{ version: number; move?: string; words: string }>();
  const { id, version } = table;
  if (!table.hints || table.status !== "playing" || table.turn !== mySeat) return { move: null };

  function ask() {
    setLast({ version, words: "Thinking…" });
    fetchHint(id).then(
      ({ move, version }) => setLast({ version, move, words: `Hint: try ${move}.` }),
      (error: Error) => setLast({ version, words: error.message }),
    );
  }

  const current = last?.version === version ? last : undefined;
  return { ask, move: current?.move ?? null, words: current?.words };
}
