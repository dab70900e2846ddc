/** Draws a line game's position, for the board and for thumbnails. */

import { type Cell, range } from "../Grid";
import { MARKS, type Stone } from "./stones";
import { cells, type LineView, seatAt } from "./view";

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
  /** A cell to put under crosshairs. */
  aim?: Cell;
  /** Shows only this many cells each way, around `aim`. */
  zoom?: number;
}

/** A position as a picture: one unit a cell, with the centre of the top left cell at the origin. */
export function Drawing({ view, look, ghost, aim, zoom }: Props) {
  const { rows, cols, last_move, line } = view;
  const surface = surfaceOf(view, look);
  const stone = ([row, col]: Cell, seat: number | null, className: string, latest = false) =>
    seat !== null && (
      <g key={`${row},${col},${className},${latest}`} transform={`translate(${col} ${row})`}>
        <g class={latest ? `${className} latest` : className} style={{ "--row": row }}>
          {look.stones[seat]?.draw()}
        </g>
      </g>
    );
  const isLast = ([row, col]: Cell) => row === last_move?.[0] && col === last_move[1];
  const frame = aim && zoom ? [aim[1] - zoom / 2, aim[0] - zoom / 2, zoom, zoom] : [-0.5, -0.5, cols, rows];

  return (
    <svg class={`line-drawing ${surface}`} viewBox={frame.join(" ")} aria-hidden="true">
      {surface === "rack" ? (
        cells(view).map(([row, col]) => <circle class="hole" cx={col} cy={row} r={0.41} />)
      ) : (
        <path class="rules" d={surface === "wood" ? throughCells(view) : betweenCells(view)} />
      )}
      {last_move && <circle class="last-move" cx={last_move[1]} cy={last_move[0]} r={0.48} />}
      {line.length > 0 && (
        <polyline
          class={look.stones === MARKS ? "winning-line thin" : "winning-line"}
          points={line.map(([row, col]) => `${col},${row}`).join(" ")}
        />
      )}
      {aim && <path class="crosshairs" d={`M-.5 ${aim[0]}h${cols}M${aim[1]} -.5v${rows}`} />}
      <g>{cells(view).map((cell) => stone(cell, seatAt(view, cell), "stone", isLast(cell)))}</g>
      {ghost && stone(ghost.cell, ghost.seat, "ghost")}
      {aim && <circle class="aim" cx={aim[1]} cy={aim[0]} r={0.56} />}
    </svg>
  );
}

export function surfaceOf(view: LineView, look: Look): string {
  return view.gravity ? "rack" : look.surface;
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
  return range(count).map(segment).join("");
}
