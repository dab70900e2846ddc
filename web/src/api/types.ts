/** What the server sends and takes. docs/api.md defines each field. */

export interface Player {
  id: string;
  name: string;
}

export type Options = Record<string, string | number | boolean | undefined>;

export interface TimeControl {
  initial_s: number;
  increment_s: number;
}

export interface NewTable {
  game: string;
  options: Options;
  clock?: TimeControl;
  seat?: number;
  invite_only: boolean;
}

export type Reason =
  | "checkmate"
  | "stalemate"
  | "dead_position"
  | "threefold_repetition"
  | "fivefold_repetition"
  | "fifty_moves"
  | "seventy_five_moves"
  | "line"
  | "board_full"
  | "resignation"
  | "timeout"
  | "abandoned"
  | "forfeit"
  | "adjudicated"
  | "agreement"
  | "aborted";

export interface Outcome {
  winner: number | null;
  reason: Reason;
}

export type Command = "resign" | "abort" | "offer_draw" | "accept_draw" | "decline_draw" | "claim_draw";

export type Action = { type: Command } | { type: "move"; move: string; version: number; claim_draw: boolean };

/** The part of a table that every event carries. */
export interface TableState {
  seq: number;
  status: "waiting" | "playing" | "over";
  seats: (Player | null)[];
  turn: number;
  version: number;
  /** Only the game's own board looks inside. */
  view: unknown;
  legal_moves: string[];
  claiming_moves: string[];
  allowed: Command[][];
  clocks_ms: number[] | null;
  running: number | null;
  paused_ms: number;
  expires_in_ms: number | null;
  offers: { type: "draw" | "takeback"; seat: number }[];
  withdrawn: { seat: number; reason: Reason }[];
  outcome: Outcome | null;
}

export interface Table extends TableState {
  id: string;
  game: string;
  options: Options;
  clock: TimeControl | null;
  invite_only: boolean;
  invitation?: string | null;
  moves: string[];
  movers: number[];
}

export type TableEvent = TableState &
  (
    | { type: "moved"; seat: number; move: string }
    | { type: "joined" | "offered" | "declined" | "withdrew" | "ended" }
  );

export type Message =
  | ({ type: "snapshot" } & Table)
  | { type: "ack"; request_id: string }
  | { type: "error"; code: string; message: string; request_id?: string | null }
  | TableEvent;
