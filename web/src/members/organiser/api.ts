/** The desk's routes. docs/members-api.md and docs/classes.md define each field. */

import { request } from "../../api/http";
import type { Player, Schemas, Settings } from "../../api/types";
import { compareNames } from "../../text/format";

export type Account = Schemas["Account"];
export type Card = Schemas["Card"];
export type Enrolment = Schemas["Enrolment"];
export type Preview = Schemas["ListPreview"];
export type Unfinished = Schemas["Summary"];
export type Result = Schemas["Ending"]["result"];
export type Group = Schemas["ListedGroup"];
export type Role = Schemas["RoleChange"]["role"];
export type StaffAction = Schemas["StaffAction"];

/** Which accounts to list. An empty `group` is every one. */
export interface Filter {
  search: string;
  group: string;
  staff: boolean;
}

/** How to read a class list. With no columns, or no encoding, the server chooses. */
interface Reading {
  columns: number[];
  encoding: string;
  groupColumn: string;
}

export function roleOf({ organiser, teacher }: Account): Role {
  if (organiser) return "organiser";
  return teacher ? "teacher" : "member";
}

export function isStaff(account: Account): boolean {
  return roleOf(account) !== "member";
}

export function previewList(
  list: Blob,
  group: string,
  { columns, encoding, groupColumn }: Reading,
): Promise<Preview> {
  const query = new URLSearchParams({
    dry_run: "true",
    columns: columns.join(),
    encoding,
    group,
    group_column: groupColumn,
  });
  return request("POST", `/organiser/accounts?${query}`, list);
}

/** All join `group`, if any, and each the one that they name. A refused row's `line` is its place, from 1. */
export async function enrol(rows: { name: string; group: string }[], group: string): Promise<Enrolment> {
  const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
  const lines = ["name;group", ...rows.map((row) => [row.name, row.group].map(quoted).join(";"))];
  const query = new URLSearchParams({ columns: "name", group_column: "group", checked: "true", group });
  const made = await request<Enrolment>("POST", `/organiser/accounts?${query}`, new Blob([lines.join("\n")]));
  return { ...made, refused: made.refused.map((row) => ({ ...row, line: row.line - 1 })) };
}

export function fetchAccounts(
  { search, group, staff }: Filter,
  page: number,
): Promise<Schemas["AccountPage"]> {
  const query = new URLSearchParams({ search: search.trim(), group, staff: `${staff}`, page: `${page}` });
  return request("GET", `/organiser/accounts?${query}`);
}

export async function fetchEveryAccount(filter: Filter, page = 1): Promise<Account[]> {
  const { accounts, more } = await fetchAccounts(filter, page);
  return more ? [...accounts, ...(await fetchEveryAccount(filter, page + 1))] : accounts;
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

export function setRole(id: string, role: Role) {
  return request("PUT", `/organiser/accounts/${id}/role`, { role });
}

export function rename(id: string, name: string) {
  return request("PATCH", `/organiser/accounts/${id}`, { name });
}

export function liftLock(id: string) {
  return request("DELETE", `/organiser/accounts/${id}/lock`);
}

export function erase(id: string) {
  return request("DELETE", `/organiser/accounts/${id}`);
}

export function exportPath(id: string): string {
  return `/v1/organiser/accounts/${id}/export`;
}

/** In the order of a school, where 9A comes before 10A. */
export async function fetchGroups(): Promise<Group[]> {
  const { groups } = await request<Schemas["GroupList"]>("GET", "/organiser/groups");
  return groups.sort((one, other) => compareNames(one.name, other.name));
}

export function makeGroup(name: string) {
  return request("POST", "/organiser/groups", { name });
}

export function renameGroup(id: string, name: string) {
  return request("PATCH", `/organiser/groups/${id}`, { name });
}

export function removeGroup(id: string) {
  return request("DELETE", `/organiser/groups/${id}`);
}

export function joinGroup(id: string, among: "members" | "teachers", playerId: string) {
  return request("PUT", `/organiser/groups/${id}/${among}/${playerId}`);
}

export function leaveGroup(id: string, among: "members" | "teachers", playerId: string) {
  return request("DELETE", `/organiser/groups/${id}/${among}/${playerId}`);
}

export function fetchStaffLog(page: number): Promise<Schemas["StaffLogPage"]> {
  return request("GET", `/organiser/log?page=${page}`);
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
