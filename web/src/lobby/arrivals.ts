/** Decides whether a game that has begun without the player's doing opens by itself, or waits in their news. */

import { tableInAddress } from "../links";
import type { Mine, TableNews } from "./api";
import { isTimed } from "./words";

/** So that the game still opens if the challenge is accepted while a page loads. */
export function rememberSending(id: string): void {
  try {
    sessionStorage.setItem(`sent-${id}`, location.pathname);
  } catch {}
}

/** The page of this tab that sent the challenge. */
function sentFrom(id: string): string | null {
  try {
    return sessionStorage.getItem(`sent-${id}`);
  } catch {
    return null;
  }
}

/** `isFresh` if it began while this page was open. Each kind of origin that should call its players is named here. */
export function opensByItself(table: TableNews, mine: Mine, isFresh: boolean): boolean {
  if (table.status !== "playing") return false;
  if (table.origin?.kind === "lesson") return !isOnTheClock(mine);
  if (table.origin?.kind !== "challenge" || mayBeInPlay(mine)) return false;
  if (table.paired ? !isByDays(table) : isTimed(table)) return isFresh || sentFrom(table.id) !== null;
  // This game can wait, so it opens only for someone who is plainly waiting for it.
  return sentFrom(table.id) === location.pathname && !isInForm();
}

const isByDays = (table: TableNews) => table.clock !== null && !isTimed(table);

function mayBeInPlay({ tables, unfinished }: Mine): boolean {
  const here = tableInAddress();
  if (!here) return false;
  const table = tables.find(({ id }) => id === here);
  return table ? table.status === "playing" : unfinished > tables.length;
}

function isOnTheClock({ tables }: Mine): boolean {
  return tables.some(
    (table) => table.id === tableInAddress() && table.status === "playing" && isTimed(table),
  );
}

function isInForm(): boolean {
  return document.querySelector("dialog[open], form:focus-within") !== null;
}
