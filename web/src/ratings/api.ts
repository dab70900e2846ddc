/** The routes of profiles, ratings and leaderboards. docs/club-api.md and docs/progress.md define each field. */

import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { timeZone } from "../text/format";

export type Rating = Schemas["RatingView"];
export type Profile = Schemas["Profile"];
export type RatingChange = Schemas["RatingChange"];
export type SeatRating = Schemas["SeatRating"];
export type PupilProgress = Schemas["PupilProgress"];
export type ClassResult = Schemas["ClassResult"];
export type WoodenGame = Schemas["WoodenGame"];

/** What is empty is left to the server. */
export type ProgressChoice = { pool: string; since: string; until: string };

export function fetchProfile(name: string): Promise<Profile> {
  return request("GET", `/players/${encodeURIComponent(name)}`);
}

/** The latest 500, newest first. */
export function fetchChanges(name: string, pool: string): Promise<Schemas["RatingHistory"]> {
  return request("GET", `/players/${encodeURIComponent(name)}/ratings/${pool}`);
}

export function fetchPools(group: string): Promise<Schemas["Pools"]> {
  return request("GET", `/leaderboards?${query({ group })}`);
}

export function fetchLeaders(pool: string, group: string, page: number): Promise<Schemas["Leaderboard"]> {
  return request("GET", `/leaderboards/${pool}?${query({ group, page })}`);
}

export function fetchSeatRatings(id: string): Promise<Schemas["TableRatings"]> {
  return request("GET", `/tables/${id}/ratings`);
}

export function fetchProgress(groupId: string, choice: ProgressChoice): Promise<Schemas["GroupProgress"]> {
  return request(
    "GET",
    `/organiser/groups/${groupId}/progress?${query({ ...choice, time_zone: timeZone() })}`,
  );
}

export function progressCsvPath(groupId: string, choice: ProgressChoice): string {
  return `/v1/organiser/groups/${groupId}/progress.csv?${query({ ...choice, time_zone: timeZone() })}`;
}

export function setStartingRating(
  groupId: string,
  playerId: string,
  pool: string,
  rating: number,
): Promise<void> {
  return request("PUT", `/organiser/groups/${groupId}/members/${playerId}/ratings/${pool}`, { rating });
}

export function enterResult(groupId: string, game: WoodenGame): Promise<Schemas["EnteredGame"]> {
  return request("POST", `/organiser/groups/${groupId}/results`, game);
}

/** The latest first. */
export function fetchResults(groupId: string, page: number): Promise<Schemas["ClassResults"]> {
  return request("GET", `/organiser/groups/${groupId}/results?${query({ page })}`);
}

export function strikeOutResult(groupId: string, tableId: string): Promise<void> {
  return request("DELETE", `/organiser/groups/${groupId}/results/${tableId}`);
}

function query(fields: Record<string, string | number | undefined>): URLSearchParams {
  return new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
}
