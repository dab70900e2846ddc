/** The HTTP routes. Each call rejects with an Error whose message is fit to show to a player. */

import type { NewTable, Player, Table } from "./types";

const UNREACHABLE = "The server cannot be reached. Try again in a moment.";

async function request<Reply>(path: string, body?: object): Promise<Reply> {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/v1${path}`, body && post).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (!response?.ok || !reply) throw new Error(reply?.message ?? UNREACHABLE);
  return reply;
}

export async function fetchPlayer(): Promise<Player | null> {
  return (await request<{ player: Player | null }>("/me")).player;
}

/** Becomes a guest, unless this browser has signed in meanwhile: a new cookie would cost it its seats. */
export async function signIn(name: string): Promise<Player> {
  return (await fetchPlayer()) ?? request("/guests", { name });
}

export function fetchMyTables(page: number): Promise<{ tables: Table[]; more: boolean }> {
  return request(`/me/tables?page=${page}`);
}

export function openTable(table: NewTable): Promise<Table> {
  return request("/tables", table);
}

export function joinTable(id: string, invitation: string | null): Promise<Table> {
  return request(`/tables/${id}/join`, invitation ? { invitation } : {});
}

export function fetchView(id: string, ply: number): Promise<unknown> {
  return request(`/tables/${id}/views/${ply}`);
}

export function fetchHint(id: string): Promise<{ move: string; version: number }> {
  return request(`/tables/${id}/hint`, {});
}

export function pgnPath(id: string): string {
  return `/v1/tables/${id}/pgn`;
}
