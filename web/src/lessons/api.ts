/** The routes for running a lesson. docs/lessons.md defines each field. */

import { request } from "../api/http";
import type { RequestBody, Schemas } from "../api/types";

export type Classroom = Schemas["Classroom"];
export type Attendance = Schemas["Attendance"];
export type SmallBoard = Schemas["SmallBoard"];
export type Lesson = Schemas["Lesson"];
export type Feature = Lesson["off"][number];

const at = (groupId: string) => `/organiser/groups/${encodeURIComponent(groupId)}`;

export function fetchClassroom(groupId: string): Promise<Classroom> {
  return request("GET", `${at(groupId)}/classroom`);
}

export function pairPupils(
  groupId: string,
  pairings: RequestBody<Schemas["NewPairings"], "game">,
): Promise<Schemas["PairedTables"]> {
  return request("POST", `${at(groupId)}/pairings`, pairings);
}

export function startLesson(groupId: string, lesson: Schemas["NewLesson"]): Promise<Lesson> {
  return request("PUT", `${at(groupId)}/lesson`, lesson);
}

export function endLesson(groupId: string): Promise<void> {
  return request("DELETE", `${at(groupId)}/lesson`);
}
