/** Turns a mouse's wheel, or two fingers on a trackpad, into steps. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A wheel's notch is at least this, and a trackpad sends it in many small parts. */
const STEP_PX = 40;
/** After this long a new gesture has begun, and its first step comes at once. */
const REST_MS = 200;

/** The wheel over `area` steps back and forward. Where that step is missing, the page scrolls as usual. */
export function useWheel(area: RefObject<HTMLElement | null>, back?: () => void, forward?: () => void): void {
  const gesture = useRef({ atMs: -Infinity, px: 0 }).current;
  useLayoutEffect(() => {
    function turn(event: WheelEvent) {
      const { deltaMode, deltaX, deltaY, timeStamp } = event;
      const step = deltaY < 0 ? back : forward;
      // Ctrl is a zoom or a pinch, and what cannot be cancelled is a scroll that began elsewhere.
      if (!step || event.ctrlKey || !event.cancelable || Math.abs(deltaY) <= Math.abs(deltaX)) return;
      event.preventDefault();
      const isWhole = deltaMode !== WheelEvent.DOM_DELTA_PIXEL || timeStamp - gesture.atMs > REST_MS;
      gesture.atMs = timeStamp;
      gesture.px += deltaY;
      if (!isWhole && Math.abs(gesture.px) < STEP_PX) return;
      gesture.px = 0;
      step();
    }
    const element = area.current;
    element?.addEventListener("wheel", turn, { passive: false });
    return () => element?.removeEventListener("wheel", turn);
  });
}
