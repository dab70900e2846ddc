/** The organiser's routes. docs/members-api.md defines each field. */

import { request } from "../../api/http";
import type { Player, Schemas, Settings } from "../../api/types";

export type Account = Schemas["Account"];
export type Card = Schemas["Card"];
export type Enrolment = Schemas["Enrolment"];
export type Preview = Schemas["ListPreview"];
export type Unfinished = Schemas["Summary"];
export type Result = Schemas["Ending"]["result"];

/** With no columns, or no encoding, the server chooses. */
export function previewList(list: Blob, columns: number[], encoding: string): Promise<Preview> {
  const query = new URLSearchParams({ dry_run: "true", columns: columns.join(), encoding });
  return request("POST", `/organiser/accounts?${query}`, list);
}

/** A refused row's `line` is its place among the names, from 1. */
export async function enrol(names: string[]): Promise<Enrolment> {
  // not-text: under a heading, every row is taken for a person
  const lines = ["name", ...names.map((name) => `"${name.replaceAll('"', '""')}"`)];
  const made = await request<Enrolment>(
    "POST",
    "/organiser/accounts?columns=name",
    new Blob([lines.join("\n")]),
  );
  return { ...made, refused: made.refused.map((row) => ({ ...row, line: row.line - 1 })) };
}

export function fetchAccounts(search: string, page: number): Promise<Schemas["AccountPage"]> {
  return request("GET", `/organiser/accounts?${new URLSearchParams({ search, page: `${page}` })}`);
}

export async function fetchGuestsHere(page = 1): Promise<Player[]> {
  const { here, more } = await request<Schemas["LobbyPage"]>("GET", `/lobby?page=${page}`);
  const later = more.includes("here") ? await fetchGuestsHere(page + 1) : [];
  return [...here.filter(({ kind }) => kind === "guest"), ...later];
}

export function resetPassword(id: string): Promise<Card> {
  return request("POST", `/organiser/accounts/${id}/password`);
}

export function setStatus(id: string, status: Schemas["StatusChange"]["status"]) {
  return request("PUT", `/organiser/accounts/${id}/status`, { status });
}

export function fetchUnfinished(page: number): Promise<Schemas["SummaryPage"]> {
  return request("GET", `/organiser/tables?page=${page}`);
}

export function endGame(id: string, result: Result) {
  return request("POST", `/organiser/tables/${id}/end`, { result });
}

export function changeSettings(change: Schemas["SettingsChange"]): Promise<Settings> {
  return request("PATCH", "/organiser/settings", change);
}
