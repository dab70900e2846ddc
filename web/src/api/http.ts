/** The HTTP routes. Each call rejects with an Error whose message is fit to show to a player. */

import type { Me, NewTable, Table } from "./types";

const UNREACHABLE = "The server cannot be reached. Try again in a moment.";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** `path` follows `/v1`. A file or other Blob is sent as it is, and any other body as JSON. */
export async function request<Reply = void>(
  method: Method,
  path: string,
  body?: object,
  token?: string,
): Promise<Reply> {
  const raw = body instanceof Blob;
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  const content = raw ? body : JSON.stringify(body);
  const response = await fetch(`/v1${path}`, { method, headers, body: content }).catch(() => null);
  if (response?.status === 204) return undefined as Reply;
  const reply = await response?.json().catch(() => null);
  if (!response?.ok || !reply) throw new Error(reply?.message ?? UNREACHABLE);
  return reply;
}

export function fetchMe(): Promise<Me> {
  return request("GET", "/me");
}

/** Does nothing if this browser has signed in meanwhile: a new cookie would cost it its seats. */
export async function becomeGuest(name: string): Promise<void> {
  if (!(await fetchMe()).player) await request("POST", "/guests", { name });
}

export function fetchMyTables(page: number): Promise<{ tables: Table[]; more: boolean }> {
  return request("GET", `/me/tables?page=${page}`);
}

export function openTable(table: NewTable): Promise<Table> {
  return request("POST", "/tables", table);
}

export function joinTable(id: string, invitation: string | null, seat?: number): Promise<Table> {
  return request("POST", `/tables/${id}/join`, { invitation, seat });
}

export function fetchView(id: string, ply: number): Promise<unknown> {
  return request("GET", `/tables/${id}/views/${ply}`);
}

export function fetchHint(id: string): Promise<{ move: string; version: number }> {
  return request("POST", `/tables/${id}/hint`, {});
}

export function pgnPath(id: string): string {
  return `/v1/tables/${id}/pgn`;
}
