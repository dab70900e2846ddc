/** Lets a teacher turn things off for a group, for a time. */

import { useState } from "preact/hooks";
import { t } from "../text";
import { Form, Switch } from "../ui/forms";
import { Panel } from "../ui/frames";
import { endLesson, type Feature, type Lesson, startLesson } from "./api";
import { lessonInWords } from "./LessonNotice";

const FEATURES: Feature[] = ["lobby", "computer", "engine", "chat"];

interface Props {
  groupId: string;
  lesson: Lesson | null;
  onChange(): void;
}

export function LessonMode({ groupId, lesson, onChange }: Props) {
  const [off, setOff] = useState(FEATURES);

  async function start(field: (name: string) => string) {
    if (off.length === 0) throw new Error(t("lesson.choose_something"));
    await startLesson(groupId, { off, minutes: Number(field("minutes")) });
    onChange();
  }

  return (
    <Panel title={t("lesson.lesson_mode")}>
      {lesson ? (
        <Form
          key="end"
          submitLabel={t("lesson.end")}
          tone="plain"
          onSubmit={() => endLesson(groupId).then(onChange)}
        >
          <p class="notice">{lessonInWords(lesson)}</p>
        </Form>
      ) : (
        <Form key="start" submitLabel={t("lesson.start")} onSubmit={start}>
          <div>
            {FEATURES.map((feature) => (
              <Switch
                key={feature}
                label={t("lesson.turn_off", { feature })}
                on={off.includes(feature)}
                onChange={(on) => setOff(on ? [...off, feature] : off.filter((each) => each !== feature))}
              />
            ))}
          </div>
          <label class="field">
            {t("lesson.minutes")}
            <input name="minutes" type="number" required min={1} max={480} defaultValue="45" />
          </label>
          <p class="muted small">{t("lesson.about_lesson_mode")}</p>
        </Form>
      )}
    </Panel>
  );
}
