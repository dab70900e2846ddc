/** A table's state in plain words. `mySeat` comes from `seatOf`. */

import type { OfferType, Outcome, Player, Reason, Summary, Table, Terms, TimeControl } from "../api/types";
import { gameAt } from "../games/catalogue";

const ENDINGS: Partial<Record<Reason, string>> = {
  checkmate: "Checkmate.",
  stalemate: "Stalemate: no legal move, and no check.",
  dead_position: "Neither side can ever checkmate.",
  threefold_repetition: "The same position came up three times.",
  fivefold_repetition: "The same position came up five times.",
  fifty_moves: "Fifty moves without a capture or a pawn move.",
  seventy_five_moves: "Seventy-five moves without a capture or a pawn move.",
  line: "A line was completed.",
  board_full: "The board is full.",
  adjudicated: "The organiser ended the game.",
  forfeit: "The game was forfeited.",
  abandoned: "A player left, and the other took a draw.",
  agreement: "The players agreed to a draw.",
  aborted: "It was called off before everyone had moved.",
  recorded: "The result is from an imported record.",
  unfinished: "The imported record stops here.",
};

export const DEPARTURES: Partial<Record<Reason, string>> = {
  resignation: "resigned",
  timeout: "ran out of time",
  abandoned: "left the game",
  forfeit: "forfeited the game",
};

const OFFERS: Record<OfferType, string> = {
  draw: "offered a draw",
  takeback: "asked for a takeback",
  rematch: "offered a rematch",
};

/** Whose point of view the words take. People who share a device have none, and are called by their seats. */
export function seatOf(table: Summary, player: Player | null): number | null {
  if (table.pass_and_play) return null;
  const seat = table.seats.findIndex((sitter) => sitter && sitter.id === player?.id);
  return seat < 0 ? null : seat;
}

/** Keeps right-to-left letters in a name from reordering the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

export function nameAt(table: Summary, seat: number): string {
  return table.pass_and_play ? `${gameAt(table).seatNames[seat]}` : isolate(`${table.seats[seat]?.name}`);
}

export function subject(table: Summary, seat: number, mySeat: number | null): string {
  return seat === mySeat ? "You" : nameAt(table, seat);
}

export function whoOffered(table: Table, type: OfferType, seats: number[], mySeat: number | null): string {
  return `${seats.map((seat) => subject(table, seat, mySeat)).join(" and ")} ${OFFERS[type]}.`;
}

/** Such as "Check", while it matters. */
export function warning(table: Table): string | undefined {
  return table.status === "playing" ? gameAt(table).warning?.(table.view) : undefined;
}

export function points(score: number): string {
  return score % 1 === 0.5 ? `${Math.floor(score) || ""}½` : `${Number(score.toFixed(2))}`;
}

export function headline(table: Summary & { outcome?: Outcome | null }, mySeat: number | null): string {
  const { status, outcome, turn } = table;
  if (status === "waiting") return "Waiting for players";
  if (!outcome) return turn === mySeat ? "Your turn" : `${nameAt(table, turn)} to move`;
  if (outcome.reason === "aborted") return "Game aborted";
  if (outcome.reason === "unfinished") return "No result";
  if (outcome.winner === null) return "Draw";
  return `${subject(table, outcome.winner, mySeat)} won`;
}

export function whyItEnded(table: Table, outcome: Outcome): string {
  const departure = DEPARTURES[outcome.reason];
  const leaver = table.withdrawn.at(-1);
  const reason =
    departure && leaver ? `${nameAt(table, leaver.seat)} ${departure}.` : ENDINGS[outcome.reason];
  return [reason, gameAt(table).explain?.(outcome)].filter(Boolean).join(" ");
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function timeControlName(clock?: TimeControl | null): string {
  if (!clock) return "No clock";
  if ("days_per_move" in clock) return `${count(clock.days_per_move, "day")} a move`;
  const initial = clock.initial_s % 60 ? `${clock.initial_s}s` : clock.initial_s / 60;
  return `${initial} + ${clock.increment_s}`;
}

/** Such as "Tic-tac-toe · 4×4 · 5 + 3 · Rated". */
export function summary(terms: Terms): string {
  const { options, pass_and_play, clock, rated } = terms;
  const game = gameAt(terms);
  const pace = pass_and_play ? ["Pass and play"] : [timeControlName(clock), rated ? "Rated" : "Casual"];
  return [game.title, game.variant?.(options), ...pace].filter(Boolean).join(" · ");
}
