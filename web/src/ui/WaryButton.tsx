/** A button for what cannot be undone, which a tap meant for something else does not press. */

import "./buttons.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Longer than a double tap, and than it takes to stop a finger that is on its way. */
const SETTLE_MS = 500;
/** A smaller shift leaves the same button under a finger. */
const SHIFT_PX = 16;

interface Props {
  tone?: "primary" | "danger";
  onClick(): void;
  children: string;
}

/** It ignores a pointer for a moment after it appears or is pushed elsewhere. A key cannot miss, so never waits. */
export function WaryButton({ tone, onClick, children }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const [settled, setSettled] = useState(false);

  useLayoutEffect(() => {
    let place = { x: Infinity, y: Infinity };
    let timer: number;
    function look() {
      const { left = 0, top = 0 } = button.current?.getBoundingClientRect() ?? {};
      const earlier = place;
      place = { x: left + scrollX, y: top + scrollY };
      if (Math.hypot(place.x - earlier.x, place.y - earlier.y) < SHIFT_PX) return;
      setSettled(false);
      clearTimeout(timer);
      timer = setTimeout(() => setSettled(true), SETTLE_MS);
    }
    const changes = new MutationObserver(look);
    changes.observe(document.body, { childList: true, characterData: true, subtree: true });
    look();
    return () => {
      changes.disconnect();
      clearTimeout(timer);
    };
  }, []);

  return (
    <button
      ref={button}
      type="button"
      class={`button wary ${tone ?? ""}`}
      aria-disabled={!settled}
      onClick={(event) => (settled || event.detail === 0) && onClick()}
    >
      {children}
    </button>
  );
}
