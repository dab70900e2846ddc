/** Says how long a table's socket may be silent before the page asks whether it still works. */

import type { Table } from "../api/types";

const SHORTEST_MS = 2000;
const LONGEST_MS = 8000;

/**
 * A socket that has died unnoticed costs a player time, so the less they have, the sooner it is tested.
 * The one to move can wait twice as long, since their move would find it out.
 */
export function quietMs(table: Table, mySeat: number | null): number {
  if (table.paused_ms || table.claimable_in_ms.some((ms) => ms !== null)) return SHORTEST_MS;
  if (mySeat === null || table.status === "over") return LONGEST_MS;
  const leftMs = Math.min(table.clocks_ms?.[mySeat] ?? Infinity, table.expires_in_ms ?? Infinity);
  return Math.min(LONGEST_MS, Math.max(SHORTEST_MS, leftMs / (mySeat === table.turn ? 10 : 20)));
}
