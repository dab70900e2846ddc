/** The routes of the lobby and of challenges. docs/club-api.md defines each field. */

import { request } from "../api/http";
import type { Player, RequestBody, Schemas, Table } from "../api/types";

export type NewChallenge = RequestBody<Schemas["NewChallenge"], "game">;
export type Challenge = Schemas["ChallengeView"];
export type Lists = Schemas["LobbyPage"];
export type Mine = Schemas["Mine"];
export type TableNews = Schemas["TableNews"];
export type LobbyMessage = Schemas["LobbyMessage"];

export function fetchLists(page: number, group: string): Promise<Lists> {
  return request("GET", `/lobby?${new URLSearchParams({ page: String(page), group })}`);
}

/** Of those that are still being played. */
export function fetchBoards(ids: string[]): Promise<Schemas["LobbyBoards"]> {
  return request("GET", `/lobby/boards?${new URLSearchParams(ids.map((id) => ["table", id]))}`);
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

/** The player now knows what became of that challenge or table. */
export function hearNews(id: string): Promise<void> {
  return request("POST", `/news/${id}/heard`, {});
}

export function searchPlayers(text: string): Promise<{ players: Player[]; more: boolean }> {
  return request("GET", `/players?${new URLSearchParams({ search: text })}`);
}
