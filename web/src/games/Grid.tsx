/** Makes any board usable by keyboard and screen reader. */

// biome-ignore-all lint/a11y/useSemanticElements: SVG has none, and it scales with the picture beneath
// biome-ignore-all lint/a11y/noNoninteractiveElementToInteractiveRole: as above

import "./grid.css";
import type { SVGAttributes } from "preact";
import { useRef, useState } from "preact/hooks";

/** Counted from the top left of the screen. */
export type Cell = [row: number, col: number];

interface Props {
  label: string;
  rows: number;
  cols: number;
  /** Where the keyboard's cursor starts. */
  start: Cell;
  /** A cell's name and state, and anything else its button needs. */
  describe(cell: Cell): SVGAttributes<SVGRectElement>;
  onPress(cell: Cell, byFinger: boolean): void;
}

const STEPS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** Invisible buttons over a board's picture. They are one tab stop, and the arrow keys move among them. */
export function Grid({ label, rows, cols, start, describe, onPress }: Props) {
  const element = useRef<SVGSVGElement>(null);
  const byFinger = useRef(false);
  const [cursor, setCursor] = useState(start);

  function onKeyDown(event: KeyboardEvent, cell: Cell) {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const [row, col] = stepWithin({ rows, cols }, cell, step);
      element.current?.querySelectorAll<SVGElement>("[role=button]")[row * cols + col]?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) onPress(cell, false);
    } else return;
    event.preventDefault();
  }

  /** A pointer leaves nothing focused, so that the arrow keys go on stepping through the history. */
  function onMouseDown(event: MouseEvent) {
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
  }

  const button = (cell: Cell) => (
    <rect
      role="button"
      x={cell[1]}
      y={cell[0]}
      width={1}
      height={1}
      tabindex={cell[0] === cursor[0] && cell[1] === cursor[1] ? 0 : -1}
      onFocus={() => setCursor(cell)}
      onKeyDown={(event) => onKeyDown(event, cell)}
      onClick={() => onPress(cell, byFinger.current)}
      {...describe(cell)}
    />
  );

  return (
    <svg
      ref={element}
      class="board-grid"
      role="grid"
      aria-label={label}
      viewBox={`0 0 ${cols} ${rows}`}
      preserveAspectRatio="none"
      onMouseDown={onMouseDown}
      onPointerDown={(event) => {
        byFinger.current = event.pointerType === "touch";
      }}
    >
      {range(rows).map((row) => (
        <g role="row">
          {range(cols).map((col) => (
            <g role="gridcell">{button([row, col])}</g>
          ))}
        </g>
      ))}
      {[true, false].map((halo) => (
        <rect class={halo ? "cursor halo" : "cursor"} x={cursor[1]} y={cursor[0]} width={1} height={1} />
      ))}
    </svg>
  );
}

/** The cell that a step leads to, stopping at the edge. */
export function stepWithin(
  size: { rows: number; cols: number },
  [row, col]: Cell,
  [down, right]: Cell,
): Cell {
  const within = (index: number, count: number) => Math.max(0, Math.min(index, count - 1));
  return [within(row + down, size.rows), within(col + right, size.cols)];
}

export function range(count: number): number[] {
  return [...Array(count).keys()];
}
