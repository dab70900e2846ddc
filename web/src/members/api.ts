/** The routes for signing in and out, and for a player's own account. docs/members-api.md defines each field. */

import { request } from "../api/http";
import type { Me, RequestBody, Schemas } from "../api/types";

export type ApiToken = Schemas["ApiToken"];

export function signUp(account: RequestBody<Schemas["NewAccount"], "name" | "password">) {
  return request("POST", "/accounts", account);
}

export function signIn(name: string, password: string) {
  return request("POST", "/sessions", { name, password });
}

export function signOut() {
  return request("DELETE", "/sessions/current");
}

export function changePassword(password: string, new_password: string) {
  return request("POST", "/me/password", { password, new_password });
}

export function closeAccount(password: string) {
  return request("POST", "/me/close", { password });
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

/** Does nothing if this browser has signed in meanwhile: a new cookie would cost it its seats. */
export async function becomeGuest(name: string): Promise<void> {
  if (!(await fetchMe()).player) await request("POST", "/guests", { name });
}
