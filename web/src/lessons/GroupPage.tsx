/** A teacher's page for one group: who is here, their boards, pairing, lesson mode and progress. */

import "./lessons.css";
import { groupTournamentsPath } from "../links";
import { Progress } from "../ratings/Progress";
import { GroupReviews } from "../study/review/ReviewBatch";
import { t } from "../text";
import { Alert } from "../ui/errors";
import { useTitle } from "../ui/frames";
import { Boards } from "./Boards";
import { LessonMode } from "./LessonMode";
import { Register } from "./Register";
import { useClassroom } from "./useClassroom";

export function GroupPage({ id, name }: { id: string; name: string }) {
  const { value: room, error, refresh } = useClassroom(id);
  useTitle(name);
  return (
    <div class="page stack group-page">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <div class="buttons group-links">
        <a class="button" href={`${groupTournamentsPath(id)}&new`}>
          {t("tournaments.new")}
        </a>
        <a class="button" href={groupTournamentsPath(id)}>
          {t("tournaments.title")}
        </a>
        <a class="button" href={`/puzzles?group=${id}`}>
          {t("puzzles.tab_homework")}
        </a>
      </div>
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
          <GroupReviews group={id} />
        </>
      )}
    </div>
  );
}
