import type { VNode } from "preact";
import type { Options, Outcome } from "../api/types";

export interface BoardProps<View> {
  view: View;
  /** The seat whose side of the board is nearest. */
  viewpoint: number;
  /** What may be played here and now: empty for a spectator, out of turn, or in the history. */
  legalMoves: string[];
  /** A move that was sent and is not yet answered. */
  pendingMove: string | null;
  onMove(move: string): void;
}

export type OptionField = { name: string; label: string } & (
  | { initial: number; min: number; max: number }
  | { initial: boolean }
);

/** All that the pages know about one game. It says how the game looks, never what is legal. */
export interface Game<View = unknown> {
  title: string;
  blurb: string;
  optionFields: OptionField[];
  /** One for each seat the game can have. A table uses the first `options.seats`, or else all. */
  seatNames: string[];
  hasPgn?: boolean;
  Board(props: BoardProps<View>): VNode;
  Thumbnail(): VNode;
  SeatIcon(props: { seat: number }): VNode;
  /** What sets this table apart from others of the game, such as its size. */
  variant?(view: View): string;
  firstMoveNumber?(options: Options): number;
  /** A sentence to add when the reason alone does not explain the result. */
  explain?(outcome: Outcome): string | undefined;
}
