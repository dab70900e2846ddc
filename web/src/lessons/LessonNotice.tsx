/** Tells a pupil, and the pages that they use, what a lesson has turned off. */

import { useLobby } from "../lobby/useLobby";
import { t } from "../text";
import { formatAnd } from "../text/format";
import type { Feature, Lesson } from "./api";

export function useIsOff(feature: Feature): boolean {
  return useLobby().mine?.lesson?.off.includes(feature) ?? false;
}

export function lessonInWords({ off, until_unix_ms }: Lesson): string {
  const features = formatAnd(off.map((feature) => t("lesson.feature", { feature })));
  return t("lesson.under_way", { features, count: off.length, until: until_unix_ms });
}

export function LessonNotice() {
  const lesson = useLobby().mine?.lesson;
  return lesson ? (
    <p class="notice" role="status">
      {lessonInWords(lesson)}
    </p>
  ) : null;
}
