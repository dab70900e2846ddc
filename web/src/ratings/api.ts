/** The routes of profiles, ratings and leaderboards. docs/club-api.md defines each field. */

import { request } from "../api/http";
import type { Schemas } from "../api/types";

export type Rating = Schemas["RatingView"];
export type Profile = Schemas["Profile"];
export type RatingChange = Schemas["RatingChange"];
export type SeatRating = Schemas["SeatRating"];

export function fetchProfile(name: string): Promise<Profile> {
  return request("GET", `/players/${encodeURIComponent(name)}`);
}

/** The latest 500, newest first. */
export function fetchChanges(name: string, pool: string): Promise<Schemas["RatingHistory"]> {
  return request("GET", `/players/${encodeURIComponent(name)}/ratings/${pool}`);
}

export function fetchPools(): Promise<Schemas["Pools"]> {
  return request("GET", "/leaderboards");
}

export function fetchLeaders(pool: string, page: number): Promise<Schemas["Leaderboard"]> {
  return request("GET", `/leaderboards/${pool}?page=${page}`);
}

export function fetchSeatRatings(id: string): Promise<Schemas["TableRatings"]> {
  return request("GET", `/tables/${id}/ratings`);
}
