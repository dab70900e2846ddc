/** The routes of a table's chat. docs/club-api.md defines each field. */

import { request } from "../api/http";
import type { Schemas } from "../api/types";

export const MAX_LINE_LENGTH = 140;

export type ChatLine = Schemas["Line"];

/** Every line that the caller may read with a number above `after`. */
export async function fetchChat(id: string, after: number): Promise<ChatLine[]> {
  const path = `/tables/${id}/chat?after=${after}`;
  const { lines, more } = await request<Schemas["Lines"]>("GET", path);
  const last = lines.at(-1);
  return more && last ? [...lines, ...(await fetchChat(id, last.number))] : lines;
}

export function say(id: string, text: string): Promise<ChatLine> {
  return request("POST", `/tables/${id}/chat`, { text });
}
