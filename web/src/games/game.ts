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

/** A field with a `placeholder` may be left empty, and its option is then not sent. */
export type OptionField = { name: string; label: string } & (
  | { type: "number"; min: number; max: number; initial?: number; placeholder?: string }
  | { type: "switch"; initial: boolean }
  | { type: "text"; placeholder: string }
);

/** All that the pages know about one game. It says how the game looks, never what is legal. */
export interface Game<View = unknown> {
  title: string;
  blurb: string;
  optionFields: OptionField[];
  /** One for each seat the game can have. A table uses the first `options.seats`, or else all. */
  seatNames: string[];
  /** Something a player must know and could not guess, shown beside the board. */
  tip?: string;
  hasPgn?: boolean;
  Board(props: BoardProps<View>): VNode;
  Thumbnail(): VNode;
  SeatIcon(props: { seat: number }): VNode;
  /** What sets this table apart from others of the game, such as its size. */
  variant?(view: View, options: Options): string | undefined;
  firstMoveNumber?(options: Options): number;
  /** A sentence to add when the reason alone does not explain the result. */
  explain?(outcome: Outcome): string | undefined;
}
