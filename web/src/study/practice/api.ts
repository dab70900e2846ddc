/** The routes of puzzles and homework. docs/study-api.md defines each field. */

import { request } from "../../api/http";
import type { Schemas } from "../../api/types";

export type Posed = Schemas["PosedPuzzle"];
export type Judged = Schemas["JudgedAttempt"];
export type Practice = Schemas["Practice"];
export type Heading = Schemas["HomeworkHeading"];
export type Standing = Schemas["PupilAttempt"]["standing"];
export type SetHomework = Schemas["SetHomework"];

/** `key` tells the same homework sent again from another. */
export interface Assignment {
  group: string;
  name: string;
  due_unix_ms?: number;
  key: string;
}

export const MAX_FILE_MIB = 4;

export const homeworkPath = (id: string) => `/homework/${encodeURIComponent(id)}`;

function query(fields: object): URLSearchParams {
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
}

export function fetchPractice(): Promise<Practice> {
  return request("GET", "/practice");
}

export function reviewMyGames(): Promise<Practice> {
  return request("POST", "/practice/reviews");
}

export function nextPuzzle(game: string, theme: string): Promise<Schemas["NextPuzzle"]> {
  return request("GET", `/practice/puzzle?${query({ game, theme })}`);
}

export function nextMistake(): Promise<Schemas["NextPuzzle"]> {
  return request("GET", "/practice/mistake");
}

export function fetchPuzzle(id: string): Promise<Posed> {
  return request("GET", `/puzzles/${id}`);
}

export function attempt(id: string, moves: string[]): Promise<Judged> {
  return request("POST", `/puzzles/${id}/attempts`, { moves });
}

export function giveUp(id: string): Promise<Judged> {
  return request("POST", `/puzzles/${id}/answer`);
}

export function listHomework(): Promise<Schemas["HomeworkList"]> {
  return request("GET", "/homework");
}

export function fetchHomework(id: string): Promise<Schemas["Homework"]> {
  return request("GET", homeworkPath(id));
}

export function fetchResults(id: string): Promise<Schemas["HomeworkResults"]> {
  return request("GET", `${homeworkPath(id)}/results`);
}

export function setHomework(
  { group, ...assignment }: Assignment,
  source: { game: string; count: number } | { study: string },
): Promise<SetHomework> {
  return request("POST", `/groups/${group}/homework`, { ...assignment, ...source });
}

export function importHomework({ group, ...assignment }: Assignment, file: Blob): Promise<SetHomework> {
  return request("POST", `/groups/${group}/homework/imports?${query(assignment)}`, file);
}

export function deleteHomework(id: string): Promise<void> {
  return request("DELETE", homeworkPath(id));
}
