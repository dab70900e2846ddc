/** Draws arrows and circles. */

import type { Cell } from "../Grid";
import type { Mark } from "./marks";

/** Where a board's cells are on the screen. */
export interface Layout {
  rows: number;
  cols: number;
  nameAt(cell: Cell): string;
  /** Nothing, for a name that is not on this board. */
  cellOf(name: string): Cell | undefined;
}

/** One unit a cell, with the centre of the top left cell at the origin. */
export function Shapes({ layout, marks }: { layout: Layout; marks: Mark[] }) {
  const { rows, cols, cellOf } = layout;
  // On a board of few cells, a mark in proportion to them would hide the game.
  const weight = Math.min(1, Math.max(rows, cols) / 6);
  return (
    <svg class="marks" viewBox={`-0.5 -0.5 ${cols} ${rows}`} aria-hidden="true">
      {marks.map(({ from, to, colour }) => {
        const [start, end] = [cellOf(from), cellOf(to ?? from)];
        if (!start || !end) return null;
        return (
          <path
            class={`ink-${colour}`}
            data-mark={to ? `${from}-${to}` : from}
            transform={`translate(${start[1]} ${start[0]}) rotate(${degrees(start, end)})`}
            d={to ? arrow(Math.hypot(end[0] - start[0], end[1] - start[1]), weight) : ring(weight)}
          />
        );
      })}
    </svg>
  );
}

function degrees(start: Cell, end: Cell): number {
  return (Math.atan2(end[0] - start[0], end[1] - start[1]) * 180) / Math.PI;
}

/** It points right, and starts clear of the middle of its cell. */
function arrow(length: number, weight: number): string {
  const [shaft, barb, neck] = [0.09 * weight, 0.27 * weight, length - 0.45 * weight];
  return `M.2 ${shaft}H${neck}V${barb}L${length} 0L${neck} ${-barb}V${-shaft}H.2z`;
}

function ring(weight: number): string {
  const circle = (radius: number) => `M${radius} 0A${radius} ${radius} 0 1 0 ${radius} .001z`;
  return circle(0.49) + circle(0.49 - 0.1 * weight);
}
