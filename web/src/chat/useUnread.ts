/** Counts what others say while the chat is off the screen. */

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Player } from "../api/types";
import type { ChatLine } from "./api";

/** What was said before the page opened is not new. `log` is on the page once there are `lines`. */
export function useUnread(log: RefObject<Element | null>, lines: ChatLine[] | undefined, me: Player | null) {
  const [inSight, setInSight] = useState(false);
  const [read, setRead] = useState<number>();
  const heard = lines?.filter(({ player }) => player.id !== me?.id).length;

  useEffect(() => {
    if (!log.current) return;
    const sight = new IntersectionObserver(
      (changes) => setInSight((changes.at(-1)?.intersectionRatio ?? 0) >= 0.5),
      { threshold: 0.5 },
    );
    sight.observe(log.current);
    return () => sight.disconnect();
  }, [lines === undefined]);

  useLayoutEffect(() => {
    if (inSight || read === undefined) setRead(heard);
  }, [inSight, heard]);

  return inSight || heard === undefined ? 0 : heard - (read ?? heard);
}
