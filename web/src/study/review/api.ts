/** The routes of reviews. docs/study-api.md defines each field. */

import { request } from "../../api/http";
import type { Schemas, Table } from "../../api/types";
import type { Chapter } from "../analysis/tree";

export type Review = Schemas["GameReview"];
export type ReviewedMove = Schemas["ReviewedMove"];
export type Judgement = NonNullable<ReviewedMove["judgement"]>;
export type Batch = Schemas["ReviewBatch"];

/** `POST` asks for it, if nobody has. */
export function fetchReview(method: "GET" | "POST", id: string): Promise<Review> {
  return request(method, `/tables/${encodeURIComponent(id)}/review`);
}

export function fetchGame(id: string): Promise<[Table, Chapter]> {
  const path = `/tables/${encodeURIComponent(id)}`;
  return Promise.all([request<Table>("GET", path), request<Chapter>("GET", `${path}/chapter`)]);
}
