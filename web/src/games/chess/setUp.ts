/** A chess position being set up by hand, and its FEN. Whether it could arise is for the server to say. */

import { range } from "../Grid";
import { type ChessView, type Man, type Placement, placementOf, seatToMove, squareAt } from "./view";

export const RIGHTS = ["K", "Q", "k", "q"] as const;
export type Right = (typeof RIGHTS)[number];

export interface SetUp {
  placement: Placement;
  turn: number;
  /** Those asked for. One counts only while its king and rook are in place. */
  rights: Right[];
}

// not-text: a position
export const START_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export function setUpOf(fen: string): SetUp {
  const view = { fen } as ChessView;
  const rights = RIGHTS.filter((right) => fen.split(" ")[2]?.includes(right));
  return { placement: placementOf(view), turn: seatToMove(view), rights };
}

/** As in a FEN, a capital is White's. */
export function manOf(letter: string): Man {
  const type = letter.toLowerCase();
  return { seat: letter === type ? 1 : 0, type };
}

/** Whether the king and the rook stand where that castling begins. */
export function isInPlace(placement: Placement, right: Right, chess960: boolean): boolean {
  const { seat, type: wing } = manOf(right);
  const rank = range(8).map((col) => placement.get(squareAt([seat === 0 ? 7 : 0, col], 0)));
  const filesOf = (type: string) =>
    range(8).filter((col) => rank[col]?.seat === seat && rank[col].type === type);
  const [king] = filesOf("k");
  if (king === undefined) return false;
  if (chess960) return filesOf("r").some((rook) => rook > king === (wing === "k"));
  return king === 4 && filesOf("r").includes(wing === "k" ? 7 : 0);
}

export function fenOf({ placement, turn, rights }: SetUp, chess960: boolean): string {
  const letter = (man?: Man) => (!man ? "." : man.seat === 0 ? man.type.toUpperCase() : man.type);
  const rank = (row: number) => range(8).map((col) => letter(placement.get(squareAt([row, col], 0))));
  const board = range(8).map((row) =>
    rank(row)
      .join("")
      .replace(/\.+/g, (run) => `${run.length}`),
  );
  const castling = RIGHTS.filter((right) => rights.includes(right) && isInPlace(placement, right, chess960));
  return [board.join("/"), "wb"[turn], castling.join("") || "-", "-", 0, 1].join(" ");
}
