/** A teacher's page for one group: who is here, their boards, pairing, lesson mode and progress. */

import "./lessons.css";
import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { Progress } from "../ratings/Progress";
import { t } from "../text";
import { Alert } from "../ui/errors";
import { useTitle } from "../ui/frames";
import { fetchClassroom } from "./api";
import { Boards } from "./Boards";
import { LessonMode } from "./LessonMode";
import { Register } from "./Register";

const LOOK_EVERY_MS = 1000;

export function GroupPage({ id, name }: { id: string; name: string }) {
  const { value: room, error, refresh } = useClassroom(id);
  useTitle(name);
  return (
    <div class="page stack group-page">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <Alert message={error} />
      {room && (
        <>
          <div class="panels">
            <Register groupId={id} pupils={room.pupils} onPaired={refresh} />
            <LessonMode groupId={id} lesson={room.lesson} onChange={refresh} />
          </div>
          <section class="stack" aria-labelledby="boards">
            <h2 id="boards">{t("lesson.boards")}</h2>
            <Boards tables={room.tables} />
          </section>
          <Progress groupId={id} />
        </>
      )}
    </div>
  );
}

/** It asks again a moment after each answer, while the page is in sight. */
function useClassroom(id: string) {
  const [looks, setLooks] = useState(0);
  const result = useFetched(() => fetchClassroom(id), [id, looks]);
  const refresh = () => setLooks((looks) => looks + 1);
  useEffect(() => {
    if (!result.value && !result.error) return;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      refresh();
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [result]);
  return { ...result, refresh };
}
