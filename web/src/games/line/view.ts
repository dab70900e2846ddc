/** Reads the server's view of a line game, and names its cells. */

import type { Cell } from "../Grid";
import type { Mark } from "../game";
import type { Layout } from "../marks/Shapes";

export interface LineView {
  rows: number;
  cols: number;
  k: number;
  gravity: boolean;
  exact: boolean;
  board: string[];
  last_move: Cell | null;
  line: Cell[];
}

/** Every cell, in reading order. */
export function cells({ rows, cols }: LineView): Cell[] {
  return Array.from({ length: rows * cols }, (_, index) => [Math.floor(index / cols), index % cols]);
}

export function seatAt(view: LineView, [row, col]: Cell): number | null {
  const mark = view.board[row]?.[col];
  return mark === "." ? null : Number(mark);
}

/** The move that aims at a cell: its name, such as "a1", or with gravity its column's number. */
export function moveAt(view: LineView, [row, col]: Cell): string {
  return columnName(view, col) + (view.gravity ? "" : view.rows - row);
}

export function columnName(view: LineView, col: number): string {
  return view.gravity ? String(col + 1) : columnLetters(col);
}

/** Where to draw the stone of a move that the server has not placed yet. */
export function restingCell(view: LineView, move: string): Cell | undefined {
  return cells(view)
    .reverse()
    .find((cell) => seatAt(view, cell) === null && moveAt(view, cell) === move);
}

/** A mark names a cell by letter and row, even where a move names only a column. */
export function layoutOf(view: LineView): Layout {
  const nameAt = ([row, col]: Cell) => columnLetters(col) + (view.rows - row);
  const cellOf = (name: string) => cells(view).find((cell) => nameAt(cell) === name);
  return { rows: view.rows, cols: view.cols, nameAt, cellOf };
}

export function moveMark(move: string, view: LineView): Mark {
  const cell = restingCell(view, move);
  return { from: cell ? layoutOf(view).nameAt(cell) : move, to: null, colour: "blue" };
}

/** How the board will look if the server accepts a move. */
export function preview(view: LineView, move: string, seat: number): LineView {
  const cell = restingCell(view, move);
  if (!cell) return view;
  const board = view.board.map((marks, row) =>
    row === cell[0] ? marks.slice(0, cell[1]) + seat + marks.slice(cell[1] + 1) : marks,
  );
  return { ...view, board, last_move: cell };
}

function columnLetters(col: number): string {
  const letter = String.fromCharCode(97 + (col % 26));
  return col < 26 ? letter : columnLetters(Math.floor(col / 26) - 1) + letter;
}
