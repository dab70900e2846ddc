/** The organiser's routes. docs/club-api.md defines each field. */

import { request } from "../../api/http";
import type { Player, Settings, Table } from "../../api/types";

export interface Account {
  player: Player;
  status: "active" | "closed" | "cancelled" | "banned";
  organiser: boolean;
}

export interface Card {
  name: string;
  password: string;
}

export interface Enrolment {
  cards: Card[];
  refused: { line: number; name: string; message: string }[];
}

export type Unfinished = Pick<Table, "id" | "game" | "clock" | "status" | "seats">;
export type Result = "abort" | "draw" | number;

export function enrol(classList: Blob): Promise<Enrolment> {
  return request("POST", "/organiser/accounts", classList);
}

export function fetchAccounts(search: string, page: number): Promise<{ accounts: Account[]; more: boolean }> {
  return request("GET", `/organiser/accounts?${new URLSearchParams({ search, page: `${page}` })}`);
}

export async function fetchGuestsHere(page = 1): Promise<Player[]> {
  const { here, more } = await request<{ here: Player[]; more: string[] }>("GET", `/lobby?page=${page}`);
  const later = more.includes("here") ? await fetchGuestsHere(page + 1) : [];
  return [...here.filter(({ kind }) => kind === "guest"), ...later];
}

export function resetPassword(id: string): Promise<Card> {
  return request("POST", `/organiser/accounts/${id}/password`);
}

export function setStatus(id: string, status: Exclude<Account["status"], "closed">) {
  return request("PUT", `/organiser/accounts/${id}/status`, { status });
}

export function fetchUnfinished(page: number): Promise<{ tables: Unfinished[]; more: boolean }> {
  return request("GET", `/organiser/tables?page=${page}`);
}

export function endGame(id: string, result: Result) {
  return request("POST", `/organiser/tables/${id}/end`, { result });
}

export function changeSettings(change: Partial<Settings>): Promise<Settings> {
  return request("PATCH", "/organiser/settings", change);
}
