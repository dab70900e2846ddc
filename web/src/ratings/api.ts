/** The routes of profiles, ratings and leaderboards. docs/club-api.md defines each field. */

import { request } from "../api/http";
import type { Player } from "../api/types";

export interface Rating {
  rating: number;
  games: number;
  provisional: boolean;
}

export interface Profile extends Player {
  active: boolean;
  created_unix_ms: number;
  record: { won: number; drawn: number; lost: number };
  ratings: Record<string, Rating>;
}

export interface RatingChange {
  table_id: string;
  unix_ms: number;
  rating: number;
  change: number;
}

export interface SeatRating {
  rating: number;
  provisional: boolean;
  change: number | null;
}

export function fetchProfile(name: string): Promise<Profile> {
  return request("GET", `/players/${encodeURIComponent(name)}`);
}

/** The latest 500, newest first. */
export function fetchChanges(name: string, pool: string): Promise<{ changes: RatingChange[] }> {
  return request("GET", `/players/${encodeURIComponent(name)}/ratings/${pool}`);
}

export function fetchPools(): Promise<{ pools: string[] }> {
  return request("GET", "/leaderboards");
}

export function fetchLeaders(
  pool: string,
  page: number,
): Promise<{ leaders: (Rating & { player: Player })[]; more: boolean }> {
  return request("GET", `/leaderboards/${pool}?page=${page}`);
}

export function fetchSeatRatings(id: string): Promise<{ seats: (SeatRating | null)[] }> {
  return request("GET", `/tables/${id}/ratings`);
}
