/** Keeps a few games' boards fresh, for as long as someone can see them. */

import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { SmallBoard } from "../lessons/api";
import { fetchBoards } from "./api";

const MOST_BOARDS = 4;
const REST_MS = 2000;

/** A game keeps its place until it ends, however many begin meanwhile. Then one of `offered` takes it. */
export function useBoards(offered: string[], place: RefObject<HTMLElement | null>): SmallBoard[] {
  const [boards, setBoards] = useState<SmallBoard[]>([]);
  const wanted = useRef<string[]>([]);
  wanted.current = [...new Set([...boards.map(({ id }) => id), ...offered])].slice(0, MOST_BOARDS);
  const hasAny = wanted.current.length > 0;

  useEffect(() => {
    if (!hasAny) return;
    let timer: number | undefined;
    let stopped = false;
    async function look(evenUnseen = false) {
      // After a failure the boards stand as they were, and the lobby itself says if the connection is lost.
      const found =
        (evenUnseen || isInSight(place.current)) && (await fetchBoards(wanted.current).catch(() => {}));
      if (stopped) return;
      if (found) setBoards(found.tables);
      timer = window.setTimeout(() => look(), REST_MS);
    }
    look(true);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [hasAny]);
  return boards;
}

function isInSight(element: HTMLElement | null): boolean {
  const box = element?.getBoundingClientRect();
  return !document.hidden && box !== undefined && box.top < innerHeight && box.bottom > 0;
}
