/** The archive's routes. docs/archive.md defines each field. */

import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { refusalText, t } from "../text";
import { timeZone } from "../text/format";

/** Query parameters. An empty one is left out. */
export type Filters = Record<string, string | undefined>;

export type ArchivedGame = Schemas["GameSummary"];
export type NextMove = Schemas["NextMove"];
export type Found = Schemas["Found"];

export function queryOf(filters: Filters): string {
  const given = Object.entries(filters).filter(([, value]) => value) as string[][];
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

export function searchArchive(filters: Filters, page: number): Promise<Found> {
  return request("GET", `/archive${queryOf({ ...filters, time_zone: timeZone(), page: `${page}` })}`);
}

export function archivedGame(tableId: string): Promise<ArchivedGame> {
  return request("GET", `/archive/games/${tableId}`);
}

export function exportPath(filters: Filters): string {
  return `/v1/archive/pgn${queryOf({ ...filters, time_zone: timeZone() })}`;
}

export function countImports(filters: Filters): Promise<Schemas["Imports"]> {
  return request("GET", `/archive/imports${queryOf({ ...filters, time_zone: timeZone() })}`);
}

export function deleteImports(filters: Filters, count: number): Promise<void> {
  return request(
    "DELETE",
    `/archive/imports${queryOf({ ...filters, time_zone: timeZone(), count: `${count}` })}`,
  );
}

export const MAX_IMPORT_MIB = 20;
export const MAX_UNPACKED_MIB = 100;

export type Totals = Schemas["ImportProgress"];
export type Remark = Schemas["Remark"];

/** Calls back as the report arrives, and rejects unless the import reaches the end of the file. */
export async function importPgn(
  file: Blob,
  encoding: string,
  onTotals: (totals: Totals) => void,
  onRemark: (remark: Remark) => void,
): Promise<void> {
  if (file.size > MAX_IMPORT_MIB * 2 ** 20) throw new Error(t("import.too_large", { size: MAX_IMPORT_MIB }));
  const cutShort = () => Promise.reject(new Error(t("import.cut_short")));
  const path = `/v1/archive/imports${queryOf({ encoding })}`;
  const response = await fetch(path, { method: "POST", body: file }).catch(cutShort);
  if (!response.ok || !response.body) throw new Error(refusalText(await response.json().catch(cutShort)));
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (true) {
    const { done, value } = await reader.read().catch(cutShort);
    if (done) return cutShort();
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() as string;
    for (const line of lines.map((text): Schemas["ImportLine"] => JSON.parse(text))) {
      if (line.type === "error") throw new Error(refusalText(line));
      if ("game" in line) onRemark(line);
      else onTotals(line);
      if (line.type === "done") return;
    }
  }
}
