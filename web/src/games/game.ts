/** What a game's folder must tell the pages about it. */

import type { VNode } from "preact";
import type { Options, Outcome } from "../api/types";
import type { Colour, Mark } from "./marks/marks";

export type { Mark };

export interface MarkProps {
  /** Arrows and circles to show. */
  marks?: Mark[];
  /** Lets them be drawn and rubbed out, with the right button or with shift. */
  onMarks?(marks: Mark[]): void;
  /** Whether every press draws instead of moving, as a finger needs. */
  drawing?: boolean;
  /** Of what is drawn next, unless a key says otherwise. Green by default. */
  colour?: Colour;
}

export interface BoardProps<View> extends MarkProps {
  view: View;
  /** The seat whose side of the board is nearest. */
  viewpoint: number;
  /** Whose pieces this device moves: null for a spectator, and the seat to move in pass-and-play. */
  seat: number | null;
  /** What may be played here and now: empty for a spectator, out of turn, or in the history. */
  legalMoves: string[];
  /** A move that was sent and is not yet answered. The board shows it as made, until this is null again. */
  pendingMove: string | null;
  onMove(move: string): void;
  /** For a move that the board itself had the player confirm. By default it is `onMove`. */
  onConfirmedMove?(move: string): void;
  /** Whether a move may be chosen now for the player's next turn. A board need not offer that. */
  mayPremove: boolean;
  /** It is spelt as in `legalMoves`, and played if it is among them when the turn comes. */
  premove: string | null;
  onPremove(move: string | null): void;
  /** A suggested move, spelt as in `legalMoves`, to point out. */
  hint: string | null;
  /** A place on the page for any controls of the board's own, where they cover nothing. */
  dock?: HTMLElement | null;
}

export interface EditorProps<View> {
  /** The position to begin with. */
  view: View;
  viewpoint: number;
  /** Takes the options that start a game from what was set up, and rejects with the reason if none can. */
  onDone(options: Options): Promise<unknown>;
  onCancel(): void;
}

/** A field with a `placeholder` may be left empty, and its option is then not sent. */
export type OptionField = { name: string; label: string } & (
  | { type: "number"; min: number; max: number; initial?: number; placeholder?: string }
  | { type: "switch"; initial: boolean }
  | { type: "choice"; initial: string; choices: [value: string, words: string][] }
  | { type: "text"; placeholder: string }
);

/** Keyed by the server's name for each game. */
export type Games = Record<string, Game>;

/** All that the pages know about one game. It says how the game looks, never what is legal. */
export interface Game<View = unknown> {
  /** Where it comes on the home page, lowest first. */
  order: number;
  title: string;
  blurb: string;
  /** The label of a button at the top of the home page that starts it against the computer. */
  playComputer?: string;
  /** Whether a game with these options can be rated. By default any can. */
  isRatable?(options: Options): boolean;
  /** The name of each of its rating pools, from fast to slow. By default it has one, named as the game is. */
  pools?: Record<string, string>;
  /** What a stronger player can give up, from the usual start. */
  odds?: {
    /** The greatest first. Each is suggested from that many rating points between the players. */
    kinds: { name: string; label: string; fromGap: number }[];
    options(kind: string, giver: number): Options;
    /** Who gives what, if these options have odds. */
    inWords(options: Options, nameAt: (seat: number) => string): string | undefined;
  };
  optionFields: OptionField[];
  /** One for each seat the game can have. A table uses the first `options.seats`, or else all. */
  seatNames: string[];
  /** Something a player must know and could not guess, shown beside the board. */
  tip?(options: Options): string;
  hasPgn?: boolean;
  /** The position to look up in the archive's chess explorer. */
  explorerFen?(view: View): string;
  /** Whether the board looks different from the other side. */
  flips?: boolean;
  /** What a typed move looks like, such as "Nf3". */
  moveExample?: string;
  /** A move of the history, in words for a screen reader: "knight takes f3, check". */
  speak?(move: string): string;
  /** One of the legal moves in `view`, as a blue arrow or circle. */
  moveMark?(move: string, view: View): Mark;
  /** What the player to move must not miss, such as "Check". */
  warning?(view: View): string | undefined;
  /** The position as text for the clipboard, and the label of the button that copies it. */
  position?(view: View): { copyLabel: string; text: string };
  /** For a game that can start anywhere: the options that start it from a view, and an editor of positions. */
  setUp?: {
    optionsAt(view: View): Options;
    loadEditor(): Promise<{ Editor(props: EditorProps<View>): VNode }>;
  };
  /** Shown in a seat's bar, such as the material it is ahead by. */
  SeatExtra?(props: { view: View; seat: number }): VNode | null;
  Board(props: BoardProps<View>): VNode;
  Thumbnail(): VNode;
  SeatIcon(props: { seat: number }): VNode;
  /** What sets this table apart from others of the game, such as its size. */
  variant?(options: Options): string | undefined;
  firstMoveNumber?(options: Options): number;
  /** A sentence to add when the reason alone does not explain the result. */
  explain?(outcome: Outcome, view: View): string | undefined;
}
