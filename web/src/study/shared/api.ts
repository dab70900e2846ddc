/** The routes of a group's shared board. docs/study-api.md defines each field. */

import { request } from "../../api/http";
import type { RequestBody, Schemas } from "../../api/types";

export type BoardView = Schemas["BoardView"];
export type Question = Schemas["QuestionView"];
export type Votes = Schemas["Votes"];
export type Change = Schemas["SharedBoardChange"];

export const boardPath = (group: string) => `/groups/${encodeURIComponent(group)}/board`;

export function startBoard(
  group: string,
  board: RequestBody<Schemas["NewSharedBoard"], "game">,
): Promise<Schemas["StartedBoard"]> {
  return request("POST", boardPath(group), board);
}

export function changeBoard(group: string, id: string, change: Change): Promise<void> {
  return request("PUT", `${boardPath(group)}/${id}`, change);
}

export function stopBoard(group: string, id: string): Promise<void> {
  return request("DELETE", `${boardPath(group)}/${id}`);
}

export function sendAnswer(group: string, id: string, question: number, move: string): Promise<void> {
  return request("POST", `${boardPath(group)}/${id}/answers`, { question, move });
}
