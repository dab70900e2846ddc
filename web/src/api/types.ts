/** What the server sends and takes. docs/api.md defines each field. */

export interface Player {
  id: string;
  name: string;
  kind: "guest" | "account" | "bot" | "computer" | "imported";
}

export interface Settings {
  guests: boolean;
  sign_up: boolean;
  chat: boolean;
  watching: boolean;
}

export interface Me {
  player: Player | null;
  organiser: boolean;
  settings: Settings;
}

export type Options = Record<string, string | number | boolean | undefined>;

export type TimeControl = { initial_s: number; increment_s: number } | { days_per_move: number };

export interface NewTable {
  game: string;
  options: Options;
  clock?: TimeControl;
  seat?: number;
  invite_only?: boolean;
  rated?: boolean;
  takebacks?: boolean;
  pass_and_play?: boolean;
  computer?: number;
  computer_seats?: number[];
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
  | "aborted"
  | "recorded"
  | "unfinished";

export interface Outcome {
  winner: number | null;
  reason: Reason;
}

export type OfferType = "draw" | "takeback" | "rematch";

export interface Offer {
  type: OfferType;
  seat: number;
}

export type Command =
  "resign" | "abort" | "claim_draw" | "claim_abandoned" | `${"offer" | "accept" | "decline"}_${OfferType}`;

export type Action =
  | { type: Command; version?: number }
  | { type: "move"; move: string; version: number; claim_draw: boolean; think_ms?: number };

/** The part of a table that changes without an event, which a pong carries. */
interface Pulse {
  seq: number;
  allowed: Command[][];
  clocks_ms: number[] | null;
  running: number | null;
  paused_ms: number;
  expires_in_ms: number | null;
  present: boolean[];
  claimable_in_ms: (number | null)[];
}

/** The part of a table that every event carries. */
interface TableState extends Pulse {
  status: "waiting" | "playing" | "over";
  seats: (Player | null)[];
  turn: number;
  version: number;
  /** Only the game's own board looks inside. */
  view: unknown;
  legal_moves: string[];
  claiming_moves: string[];
  offers: Offer[];
  score: number[];
  rematch: string | null;
  withdrawn: { seat: number; reason: Reason }[];
  outcome: Outcome | null;
}

/** What is played, at a table or in a challenge. */
export interface Terms {
  game: string;
  options: Options;
  clock?: TimeControl | null;
  rated: boolean;
  pass_and_play?: boolean;
}

/** A table as the lobby lists it. */
export interface Summary extends Terms, Pick<TableState, "status" | "seats" | "turn"> {
  id: string;
}

export interface Table extends TableState, Summary {
  invite_only: boolean;
  takebacks: boolean;
  computer_seats: number[];
  hints: boolean;
  invitation?: string | null;
  moves: string[];
  movers: number[];
}

export type TableEvent = TableState &
  (
    | { type: "moved"; seat: number; move: string }
    | { type: "took_back"; plies: number }
    | { type: "joined" | "offered" | "declined" | "rematched" | "withdrew" | "ended" }
  );

export interface Refusal {
  code: string;
  message: string;
}

export type Message =
  | ({ type: "snapshot" } & Table)
  | ({ type: "pong" } & Pulse)
  | { type: "ack"; request_id: string }
  | ({ type: "error"; request_id?: string | null } & Refusal)
  | { type: "chat" }
  | TableEvent;
