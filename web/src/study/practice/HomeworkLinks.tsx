/** Lists homework, and tells a pupil of theirs on the home page. */

import "./homework-links.css";
import { useContext } from "preact/hooks";
import { useFetched } from "../../api/http";
import { GroupsContext } from "../../members/GroupChoice";
import { facts, t } from "../../text";
import { formatDay, isolate } from "../../text/format";
import { type Heading, homeworkPath, listHomework } from "./api";
import { useRefresh } from "./useRefresh";

const LOOK_EVERY_MS = 20_000;
const MOST_AT_HOME = 3;

export function isToDo({ teaching, done, puzzles }: Heading): boolean {
  return !teaching && done < puzzles;
}

export function factsOf({ group_name, due_unix_ms, teaching, done, puzzles }: Heading): string {
  return facts(
    isolate(group_name),
    teaching ? t("homework.size", { count: puzzles }) : t("homework.done", { done, count: puzzles }),
    due_unix_ms !== null && t("homework.due", { day: formatDay(due_unix_ms) }),
  );
}

export function HomeworkLinks({ list }: { list: Heading[] }) {
  return (
    <ul class="homework-links">
      {list.map((each) => (
        <li key={each.id}>
          <a class={`card ${isToDo(each) ? "to-do" : ""}`} href={homeworkPath(each.id)}>
            <strong>{t("homework.named", { name: isolate(each.name) })}</strong>
            <small>{factsOf(each)}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function HomeworkToDo() {
  const isInGroup = useContext(GroupsContext).length > 0;
  const [tick] = useRefresh(isInGroup, LOOK_EVERY_MS);
  const { value } = useFetched(async () => (isInGroup ? listHomework() : undefined), [tick, isInGroup]);
  const list = value?.homework.filter(isToDo).slice(0, MOST_AT_HOME) ?? [];
  return list.length > 0 ? <HomeworkLinks list={list} /> : null;
}
