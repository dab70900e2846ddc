/** Decides whether a game or a shared board that has begun without the player's doing opens by itself, or waits in their news. */

import { followPath, tableInAddress } from "../links";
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

/** A tournament's game goes on calling until it is seen, so it opens as soon as a game against the clock ends. */
export function keepsCalling(table: TableNews): boolean {
  return table.origin?.kind === "tournament";
}

/** `isFresh` if it began while this page was open. Each kind of origin that should call its players is named here. */
export function opensByItself(table: TableNews, mine: Mine, isFresh: boolean): boolean {
  if (table.status !== "playing") return false;
  if (table.origin?.kind === "lesson") return !isOnTheClock(mine);
  if (keepsCalling(table)) return !isOnTheClock(mine) && !isUnseenHere(mine) && !isOnShow();
  if (table.origin?.kind !== "challenge" || mayBeInPlay(mine)) return false;
  if (table.paired ? !isByDays(table) : isTimed(table)) return isFresh || sentFrom(table.id) !== null;
  // This game can wait, so it opens only for someone who is plainly waiting for it.
  return sentFrom(table.id) === location.pathname && !isInForm();
}

/** The page of a shared board to go to. Each calls a tab once, so that a pupil who leaves it can stay away. */
export function callingBoard(mine: Mine): string | undefined {
  const paths = mine.shared_boards.filter(({ id }) => isFirstCall(id)).map(({ group }) => followPath(group));
  const isPlaying =
    mayBeInPlay(mine) || mine.tables.some((table) => table.status === "playing" && isTimed(table));
  if (isPlaying || isInForm() || isOnShow() || paths.includes(location.pathname)) return undefined;
  return paths[0];
}

function isFirstCall(id: string): boolean {
  try {
    const isFirst = !sessionStorage.getItem(`called-${id}`);
    sessionStorage.setItem(`called-${id}`, "1");
    return isFirst;
  } catch {
    return false;
  }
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

/** Or two games that both call would send a hidden tab back and forth between them. */
function isUnseenHere({ news }: Mine): boolean {
  return news.tables.some((table) => table.id === tableInAddress() && table.status === "playing");
}

/** A projector stays on its page, even if it is signed in as an entrant. */
function isOnShow(): boolean {
  return document.querySelector(".wall, .projector") !== null;
}

function isInForm(): boolean {
  return document.querySelector("dialog[open], form:focus-within") !== null;
}
