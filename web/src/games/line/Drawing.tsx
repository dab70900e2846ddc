import type { Stone } from "./stones";
import { type Cell, cells, type LineView, seatAt } from "./view";

export interface Look {
  /** Stones go in the squares of paper and on the crossings of wood. Gravity always gets a rack. */
  surface: "paper" | "wood";
  stones: Stone[];
}

interface Props {
  view: LineView;
  look: Look;
  /** A stone to show faintly, where it would go. */
  ghost?: { cell: Cell; seat: number };
}

/** A position as a picture: one unit a cell, with the centre of the top left cell at the origin. */
export function Drawing({ view, look, ghost }: Props) {
  const { rows, cols, last_move, line } = view;
  const surface = view.gravity ? "rack" : look.surface;
  const stone = ([row, col]: Cell, seat: number | null, className?: string) =>
    seat !== null && (
      <g key={`${row},${col},${className}`} class={className} transform={`translate(${col} ${row})`}>
        {look.stones[seat]?.draw()}
      </g>
    );

  return (
    <svg class={`line-drawing ${surface}`} viewBox={`-0.5 -0.5 ${cols} ${rows}`} aria-hidden="true">
      {surface === "rack" ? (
        cells(view).map(([row, col]) => <circle class="hole" cx={col} cy={row} r={0.41} />)
      ) : (
        <path class="rules" d={surface === "wood" ? throughCells(view) : betweenCells(view)} />
      )}
      {last_move && <circle class="last-move" cx={last_move[1]} cy={last_move[0]} r={0.48} />}
      {line.length > 0 && (
        <polyline class="winning-line" points={line.map(([row, col]) => `${col},${row}`).join(" ")} />
      )}
      <g>{cells(view).map((cell) => stone(cell, seatAt(view, cell), "stone"))}</g>
      {ghost && stone(ghost.cell, ghost.seat, "ghost")}
    </svg>
  );
}

function throughCells({ rows, cols }: LineView): string {
  return repeat(rows, (row) => `M0 ${row}h${cols - 1}`) + repeat(cols, (col) => `M${col} 0v${rows - 1}`);
}

function betweenCells({ rows, cols }: LineView): string {
  return (
    repeat(rows - 1, (row) => `M-.5 ${row + 0.5}h${cols}`) +
    repeat(cols - 1, (col) => `M${col + 0.5} -.5v${rows}`)
  );
}

function repeat(count: number, segment: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => segment(index)).join("");
}
