/** What to call a study or chapter, whose own name may be empty or hidden. */

import { facts, t } from "../../text";
import { isolate } from "../../text/format";
import type { Heading } from "./api";

export function studyName({ name }: Heading): string {
  return name || t("studies.study");
}

export function chapterName(name: string, index: number): string {
  const number = index + 1;
  return name
    ? t("studies.numbered", { number, name: isolate(name) })
    : t("studies.chapter_number", { number });
}

export function whose({ mine, owner, group }: Heading): string {
  const sharing = group ? t("studies.shared_with", { group: isolate(group.name) }) : t("studies.private");
  return facts(!mine && isolate(owner.name), sharing);
}
