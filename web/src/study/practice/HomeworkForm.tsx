/** Sets homework for a group, from its games, a study or a file. */

import { useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import type { Me } from "../../api/types";
import { allGames } from "../../games/catalogue";
import { t } from "../../text";
import { pgnFaultText } from "../../text/pgnFaults";
import { Alert } from "../../ui/errors";
import { Choice, Form, Select } from "../../ui/forms";
import { fetchStudy, listStudies } from "../studies/api";
import { studyName } from "../studies/words";
import { homeworkPath, importHomework, MAX_FILE_MIB, type SetHomework, setHomework } from "./api";

const SOURCES = ["games", "study", "file"] as const;
type Source = (typeof SOURCES)[number];

interface Props {
  groups: Me["groups"];
  /** The ids of those to offer first. */
  group: string | null;
  study: string | null;
}

export function HomeworkForm({ groups, group, study }: Props) {
  const [source, setSource] = useState<Source>(study ? "study" : "games");
  const [file, setFile] = useState<File>();
  const [key] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join());
  const [made, setMade] = useState<SetHomework>();

  async function submit(field: (name: string) => string) {
    const due_unix_ms = field("due") ? new Date(`${field("due")}T23:59:59`).getTime() : undefined;
    const assignment = { group: field("group"), name: field("name"), due_unix_ms, key };
    let reply: SetHomework;
    if (source === "study") reply = await setHomework(assignment, { study: field("study") });
    else if (source === "games")
      reply = await setHomework(assignment, { game: field("game"), count: Number(field("count")) });
    else if (file && file.size <= MAX_FILE_MIB * 2 ** 20) reply = await importHomework(assignment, file);
    else throw new Error(t("homework.file_limits", { most: MAX_FILE_MIB }));
    if (reply.warnings.length > 0) setMade(reply);
    else location.assign(homeworkPath(reply.heading.id));
  }

  if (made)
    return (
      <div class="stack">
        <p>{t("homework.left_out", { count: made.heading.puzzles })}</p>
        {made.warnings.map((warning) => (
          <p class="notice">{pgnFaultText(warning)}</p>
        ))}
        <a class="button primary" href={homeworkPath(made.heading.id)}>
          {t("homework.open")}
        </a>
      </div>
    );
  return (
    <Form submitLabel={t("homework.set")} onSubmit={submit}>
      <label class="field">
        {t("homework.name")}
        <input name="name" required maxLength={100} autocomplete="off" />
      </label>
      <Select
        label={t("groups.group")}
        name="group"
        options={groups.map(({ id, name }) => [id, name])}
        initial={group ?? undefined}
      />
      <Choice<Source>
        legend={t("homework.source")}
        values={[...SOURCES]}
        chosen={source}
        label={(each) => t(`homework.from_${each}`)}
        onChoose={setSource}
      />
      {source === "games" && (
        <>
          <Select
            label={t("puzzles.game")}
            name="game"
            options={Object.entries(allGames()).map(([name, { title }]) => [name, title])}
          />
          <label class="field">
            {t("homework.how_many")}
            <input name="count" type="number" required min={1} max={100} defaultValue="8" />
          </label>
        </>
      )}
      {source === "study" && <StudyChoice first={study} />}
      {source === "file" && (
        <label class="field">
          {t("homework.file_limits", { most: MAX_FILE_MIB })}
          <input type="file" required onChange={(event) => setFile(event.currentTarget.files?.[0])} />
        </label>
      )}
      <label class="field">
        {t("homework.due_date")}
        <input name="due" type="date" min="2000-01-01" max="2999-12-31" />
      </label>
    </Form>
  );
}

function StudyChoice({ first }: { first: string | null }) {
  const { value, error } = useFetched(async () => {
    const others = (await listStudies()).studies.filter(({ id }) => id !== first);
    return first ? [(await fetchStudy(first)).heading, ...others] : others;
  }, [first]);
  return (
    <>
      <Alert message={error} />
      <Select
        label={t("homework.study")}
        name="study"
        options={value?.map((each) => [each.id, studyName(each)]) ?? []}
      />
      <p class="muted small">{t("homework.study_hint")}</p>
    </>
  );
}
