/** The routes for signing in and out, and for a player's own account. docs/members-api.md defines each field. */

import "./cardLink"; // on every page, so that a scanned password leaves the address at once
import { request } from "../api/http";
import type { Me, RequestBody, Schemas } from "../api/types";

export type ApiToken = Schemas["ApiToken"];

export function signUp(account: RequestBody<Schemas["NewAccount"], "name" | "password">) {
  return request("POST", "/accounts", account);
}

export function signIn(session: RequestBody<Schemas["NewSession"], "name" | "password">) {
  return request("POST", "/sessions", session);
}

/** A session that has already ended is signed out too. */
export async function signOut(): Promise<void> {
  try {
    await request("DELETE", "/sessions/current");
  } catch (refusal) {
    if ((await fetchMe()).player) throw refusal;
  }
}

export function changePassword(password: string, new_password: string) {
  return request("POST", "/me/password", { password, new_password });
}

export function closeAccount(password: string) {
  return request("POST", "/me/close", { password });
}

export function fetchSessions(page: number): Promise<Schemas["SessionPage"]> {
  return request("GET", `/me/sessions?page=${page}`);
}

export function endSession(id: string) {
  return request("DELETE", `/me/sessions/${id}`);
}

export function endOtherSessions() {
  return request("DELETE", "/me/sessions");
}

export function fetchTokens(page: number): Promise<Schemas["TokenPage"]> {
  return request("GET", `/me/tokens?page=${page}`);
}

export function makeToken(label: string): Promise<Schemas["IssuedToken"]> {
  return request("POST", "/me/tokens", { label });
}

export function revokeToken(id: string) {
  return request("DELETE", `/me/tokens/${id}`);
}

/** Resolves to the bot's API token. This browser stays signed in as its maker. */
export async function makeBot(name: string, password: string): Promise<string> {
  const session = await request<Schemas["Session"]>("POST", "/accounts", { name, password, bot: true });
  const { token } = await request<Schemas["IssuedToken"]>(
    "POST",
    "/me/tokens",
    { label: name },
    session.token,
  );
  return token;
}

export function fetchMe(): Promise<Me> {
  return request("GET", "/me");
}

/** The guest that this page made, for a form that may then have been refused. */
let madeHere: { id: string; typed: string } | undefined;

/** A new cookie would cost this browser its seats, so only a guest made here, and not yet seated, is replaced. */
export async function becomeGuest(name: string, shared_device: boolean): Promise<void> {
  const { player } = await fetchMe();
  if (player) {
    const isCorrection = player.kind === "guest" && player.id === madeHere?.id && name !== madeHere.typed;
    if (!isCorrection || (await hasTables())) return;
  }
  const { id } = await request<Schemas["Session"]>("POST", "/guests", { name, shared_device });
  madeHere = { id, typed: name };
}

async function hasTables(): Promise<boolean> {
  return (await request<{ tables: unknown[] }>("GET", "/me/tables")).tables.length > 0;
}
