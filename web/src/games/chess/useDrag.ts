/** Lets a pointer carry a piece. */

import type { TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Cell } from "../Grid";
import type { Hand } from "./useHand";
import { squareAt } from "./view";

/** A press that wanders less than this is a click. */
const SLOP_PX = 5;

type Pointing = TargetedPointerEvent<HTMLElement>;

/** Dragging with a mouse or a finger. `handlers` go on an element that the squares fill. */
export function useDrag(hand: Hand, viewpoint: number) {
  const grip = useRef<{ from: string; x: number; y: number } | null>(null);
  /** Whether the latest press became a drag. */
  const dragged = useRef(false);
  /** The pointer, in squares and their fractions. */
  const [point, setPoint] = useState<Cell | null>(null);

  function release() {
    grip.current = null;
    setPoint(null);
  }

  function squareUnder(event: Pointing): string | undefined {
    const cell = pointOf(event).map(Math.floor) as Cell;
    return cell.every((index) => index >= 0 && index < 8) ? squareAt(cell, viewpoint) : undefined;
  }

  const handlers = {
    onPointerDown(event: Pointing) {
      const from = squareUnder(event);
      release();
      dragged.current = false;
      if (from && event.isPrimary && event.button === 0 && hand.mayPick(from)) {
        grip.current = { from, x: event.clientX, y: event.clientY };
      }
    },
    onPointerMove(event: Pointing) {
      if (!grip.current || event.buttons !== 1) return release();
      if (!dragged.current) {
        if (Math.hypot(event.clientX - grip.current.x, event.clientY - grip.current.y) < SLOP_PX) return;
        dragged.current = true;
        event.currentTarget.setPointerCapture(event.pointerId);
        hand.pick(grip.current.from);
      }
      setPoint(pointOf(event));
    },
    onPointerUp(event: Pointing) {
      const to = squareUnder(event);
      if (grip.current && dragged.current && hand.held) {
        if (!to) hand.cancel();
        else if (to !== hand.held) hand.put(hand.held, to);
      }
      release();
    },
    onPointerCancel: release,
    // A browser may take a short drag for a tap too.
    onTouchEnd: (event: TouchEvent) => dragged.current && event.cancelable && event.preventDefault(),
  };

  return { point: hand.held ? point : null, handlers };
}

function pointOf({ currentTarget, clientX, clientY }: Pointing): Cell {
  const { top, left, width } = currentTarget.getBoundingClientRect();
  return [(8 * (clientY - top)) / width, (8 * (clientX - left)) / width];
}
