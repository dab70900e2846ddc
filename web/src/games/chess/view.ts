/** Reads the server's view of a chess position, and places its squares on the screen. */

import type { Cell } from "../Grid";
import type { Mark } from "../game";
import type { Layout } from "../marks/Shapes";

export interface ChessView {
  fen: string;
  check: boolean;
  last_move: string | null;
}

/** `type` is the piece's lower-case letter. */
export interface Man {
  seat: number;
  type: string;
}

/** Who stands on each occupied square, such as "e4". */
export type Placement = Map<string, Man>;

const FILES = "abcdefgh";

export function squareAt([row, col]: Cell, viewpoint: number): string {
  return viewpoint === 0 ? `${FILES[col]}${8 - row}` : `${FILES[7 - col]}${row + 1}`;
}

export function cellOf(square: string, viewpoint: number): Cell {
  const [file, rank] = [FILES.indexOf(square.charAt(0)), Number(square[1])];
  return viewpoint === 0 ? [8 - rank, file] : [rank - 1, 7 - file];
}

export function layoutFrom(viewpoint: number): Layout {
  return {
    rows: 8,
    cols: 8,
    nameAt: (cell) => squareAt(cell, viewpoint),
    cellOf: (name) => (/^[a-h][1-8]$/.test(name) ? cellOf(name, viewpoint) : undefined),
  };
}

export function moveMark(move: string): Mark {
  const [from, to] = ends(move);
  return { from, to, colour: "blue" };
}

/** The squares that a UCI move leaves and reaches. */
export function ends(move: string): [from: string, to: string] {
  return [move.slice(0, 2), move.slice(2, 4)];
}

export function seatToMove({ fen }: ChessView): number {
  return fen.includes(" w ") ? 0 : 1;
}

export function placementOf({ fen }: ChessView): Placement {
  const letters = fen.replace(/ .*|\//g, "").replace(/\d/g, (run) => ".".repeat(Number(run)));
  const placement: Placement = new Map();
  for (const [index, letter] of [...letters].entries()) {
    const type = letter.toLowerCase();
    if (letter === ".") continue;
    placement.set(squareAt([Math.floor(index / 8), index % 8], 0), { seat: letter === type ? 1 : 0, type });
  }
  return placement;
}

/** How the board will look once the server has accepted one of the legal moves. */
export function preview(view: ChessView, move: string): Placement {
  const placement = placementOf(view);
  const [from, to] = ends(move);
  const man = placement.get(from) as Man;
  const taken = placement.get(to);
  const sideways = cellOf(to, 0)[1] - cellOf(from, 0)[1];
  const onRank = (file: string) => file + from[1];
  placement.delete(from);
  if (man.type === "k" && (taken?.seat === man.seat || Math.abs(sideways) === 2)) {
    placement.delete(taken ? to : onRank(sideways > 0 ? "h" : "a"));
    placement.set(onRank(sideways > 0 ? "f" : "d"), { ...man, type: "r" });
    return placement.set(onRank(sideways > 0 ? "g" : "c"), man);
  }
  if (man.type === "p" && !taken) placement.delete(onRank(to.charAt(0)));
  return placement.set(to, { ...man, type: move[4] ?? man.type });
}
