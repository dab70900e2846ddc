/** The routes of the lobby and of challenges. docs/club-api.md defines each field. */

import { request } from "../api/http";
import type { Options, Player, Summary, Table, Terms, TimeControl } from "../api/types";

export interface NewChallenge {
  game: string;
  options: Options;
  clock?: TimeControl;
  rated?: boolean;
  takebacks?: boolean;
  seat?: number;
  /** A player's id. Without one, anyone may accept. */
  opponent?: string;
  people_only?: boolean;
}

export interface Challenge extends Terms {
  id: string;
  challenger: Player;
  rating: number | null;
  rating_range: [number, number] | null;
  opponent: Player | null;
  takebacks: boolean;
  seat: number | null;
  status: "open" | "accepted" | "declined" | "cancelled" | "expired";
  reason: string | null;
}

export interface Lists {
  here: Player[];
  seeks: Challenge[];
  waiting: Summary[];
  playing: Summary[];
  more: string[];
}

export interface Mine {
  challenges: Challenge[];
  tables: Summary[];
}

export type LobbyMessage = ({ type: "lobby" } & Lists) | ({ type: "mine" } & Mine) | { type: "pong" };

export function fetchLists(page: number): Promise<Lists> {
  return request("GET", `/lobby?page=${page}`);
}

export function sendChallenge(challenge: NewChallenge): Promise<Challenge> {
  return request("POST", "/challenges", challenge);
}

export function acceptChallenge(id: string): Promise<Table> {
  return request("POST", `/challenges/${id}/accept`, {});
}

export function closeChallenge(id: string, how: "decline" | "cancel"): Promise<Challenge> {
  return request("POST", `/challenges/${id}/${how}`, {});
}
