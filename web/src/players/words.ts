/** Ratings in plain words. */

import { GAMES } from "../games/catalogue";

const CHESS_SPEEDS = ["ultrabullet", "bullet", "blitz", "rapid", "classical", "correspondence"];
const POOLS = [...CHESS_SPEEDS.map((speed) => `chess-${speed}`), ...Object.keys(GAMES)];

/** Such as "Blitz chess" or "Gomoku". */
export function poolName(pool: string): string {
  const speed = pool.split("-")[1];
  return speed ? `${speed.charAt(0).toUpperCase()}${speed.slice(1)} chess` : (GAMES[pool]?.title ?? pool);
}

/** Chess from fast to slow, and then the other games. */
export function inOrder(pools: string[]): string[] {
  return pools.toSorted((one, other) => POOLS.indexOf(one) - POOLS.indexOf(other));
}

export function signed(change: number): string {
  const rounded = Math.round(change);
  return `${rounded < 0 ? "−" : "+"}${Math.abs(rounded)}`;
}

export function dayOf(unixMs: number): string {
  return new Date(unixMs).toLocaleDateString("en-GB", { dateStyle: "medium" });
}
