/** The routes of studies. docs/study-api.md defines each field. */

import { request } from "../../api/http";
import type { Schemas } from "../../api/types";
import { queryOf } from "../../archive/api";
import type { Chapter } from "../analysis/tree";

export type Study = Schemas["Study"];
export type Heading = Schemas["StudyHeading"];
export type ListedChapter = Schemas["ListedChapter"];
export type Imported = Schemas["ImportedStudy"];

export const MAX_NAME = 100;
export const MAX_FILE_MIB = 1;

const at = (id: string) => `/studies/${encodeURIComponent(id)}`;
const chapterAt = (id: string, chapterId: string) => `${at(id)}/chapters/${chapterId}`;

export const studyPath = (id: string, chapterId?: string) => at(id) + queryOf({ chapter: chapterId });
export const pgnPath = (id: string) => `/v1${at(id)}/pgn`;

export function listStudies(page = 1): Promise<Schemas["StudyPage"]> {
  return request("GET", `/studies?page=${page}`);
}

export function createStudy(name: string, chapters: Chapter[]): Promise<Study> {
  return request("POST", "/studies", { name, chapters });
}

export function importStudy(name: string, pgn: Blob, encoding: string): Promise<Imported> {
  return request("POST", `/studies/imports${queryOf({ name, encoding })}`, pgn);
}

export function fetchStudy(id: string): Promise<Study> {
  return request("GET", at(id));
}

export function arrangeStudy({ id, version }: Heading, change: { name?: string; order?: string[] }) {
  return request<Study>("PATCH", at(id), { version, ...change });
}

export function shareStudy(id: string, group: string): Promise<Study> {
  return request("PUT", `${at(id)}/sharing`, { group });
}

export function unshareStudy(id: string): Promise<void> {
  return request("DELETE", `${at(id)}/sharing`);
}

export function copyStudy(id: string): Promise<Study> {
  return request("POST", `${at(id)}/copies`);
}

export function deleteStudy(id: string): Promise<void> {
  return request("DELETE", at(id));
}

export function addChapter(id: string, chapter: Chapter): Promise<Study> {
  return request("POST", `${at(id)}/chapters`, { chapters: [chapter] });
}

export function importChapters(id: string, pgn: Blob, encoding: string): Promise<Imported> {
  return request("POST", `${at(id)}/imports${queryOf({ encoding })}`, pgn);
}

export function fetchChapter(id: string, chapterId: string): Promise<{ version: number; chapter: Chapter }> {
  return request("GET", chapterAt(id, chapterId));
}

export async function saveChapter(id: string, chapterId: string, version: number, chapter: Chapter) {
  return (await request<Schemas["ChapterVersion"]>("PUT", chapterAt(id, chapterId), { version, chapter }))
    .version;
}

/** It outlives the page, if it is small enough for the browser. */
export function saveOnLeaving(id: string, chapterId: string, version: number, chapter: Chapter): void {
  // not-text: HTTP
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify({ version, chapter });
  fetch(`/v1${chapterAt(id, chapterId)}`, { method: "PUT", headers, body, keepalive: true }).catch(() => {});
}

export function deleteChapter(id: string, chapterId: string, version: number): Promise<Study> {
  return request("DELETE", `${chapterAt(id, chapterId)}?version=${version}`);
}

export function lastChapterId({ chapters }: Study): string | undefined {
  return chapters[chapters.length - 1]?.id;
}
