/** Says how long a table's socket may be silent before the page asks whether it still works. */

import type { Table } from "../api/types";

const SHORTEST_MS = 2000;
const LONGEST_MS = 8000;
/** Of the time that a player has, a socket that has died unnoticed may cost them this much before it is pinged. */
const SHARE = 1 / 40;

/** Only a player who awaits another's move can lose time to a dead socket: their own move would find it out. */
export function quietMs(table: Table, mySeat: number | null): number {
  if (table.paused_ms || table.claimable_in_ms.some((ms) => ms !== null)) return SHORTEST_MS;
  if (mySeat === null || table.status === "over" || (table.status === "playing" && mySeat === table.turn)) {
    return LONGEST_MS;
  }
  const leftMs = Math.min(table.clocks_ms?.[mySeat] ?? Infinity, table.expires_in_ms ?? Infinity);
  return Math.min(LONGEST_MS, Math.max(SHORTEST_MS, SHARE * leftMs));
}
