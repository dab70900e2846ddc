/** The routes of tables. docs/api.md defines each field. */

import { request } from "../api/http";
import type { RequestBody, Schemas, Table } from "../api/types";

export function fetchMyTables(page: number): Promise<Schemas["TablePage"]> {
  return request("GET", `/me/tables?page=${page}`);
}

export function openTable(table: RequestBody<Schemas["NewTable"], "game">): Promise<Table> {
  return request("POST", "/tables", table);
}

export function joinTable(id: string, invitation: string | null, seat?: number): Promise<Table> {
  return request("POST", `/tables/${id}/join`, { invitation, seat });
}

export function fetchView(id: string, ply: number): Promise<unknown> {
  return request("GET", `/tables/${id}/views/${ply}`);
}

export function fetchClocks(id: string): Promise<Schemas["ClockHistory"]> {
  return request("GET", `/tables/${id}/clocks`);
}

export function fetchHint(id: string): Promise<Schemas["Hint"]> {
  return request("POST", `/tables/${id}/hint`, {});
}

export function fetchLevels(): Promise<Schemas["Levels"]> {
  return request("GET", "/computer/levels");
}

export function pgnPath(id: string): string {
  return `/v1/tables/${id}/pgn`;
}

export function picturePath(id: string, ply: number, seat: number): string {
  return `/v1/tables/${id}/svg?ply=${ply}&seat=${seat}`;
}
