/** The archive's routes. docs/archive.md defines each field. */

import { request } from "../api/http";
import type { Outcome, Player, TimeControl } from "../api/types";
import type { ChessView } from "../games/chess/view";

/** Query parameters. An empty one is left out. */
export type Filters = Record<string, string | undefined>;

export interface ArchivedGame {
  id: string;
  game: string;
  clock: TimeControl | null;
  rated: boolean;
  seats: Player[];
  outcome: Outcome;
  date: string | null;
  event: string | null;
}

export interface NextMove {
  move: string;
  uci: string;
  fen: string;
  games: number;
  white: number;
  draws: number;
  black: number;
}

export interface Found {
  total: number;
  games: ArchivedGame[];
  more: boolean;
  moves: NextMove[];
  position: { view: ChessView; legal_moves: Record<string, string> } | null;
}

export function queryOf(filters: Filters): string {
  const given = Object.entries(filters).filter(([, value]) => value) as string[][];
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

export function searchArchive(filters: Filters, page: number): Promise<Found> {
  return request("GET", `/archive${queryOf({ ...filters, page: `${page}` })}`);
}

export function exportPath(filters: Filters): string {
  return `/v1/archive/pgn${queryOf(filters)}`;
}
