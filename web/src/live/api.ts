/** The routes of tables. docs/api.md defines each field. */

import { request } from "../api/http";
import type { NewTable, Table } from "../api/types";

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
