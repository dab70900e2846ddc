/** Keeps an unsaved chapter, as a new study or in one of the visitor's own. */

import { useState } from "preact/hooks";
import { Refused, useFetched } from "../../api/http";
import { signInPath } from "../../links";
import { t } from "../../text";
import { Form, Select } from "../../ui/forms";
import { Modal } from "../../ui/frames";
import type { Chapter } from "../analysis/tree";
import { addChapter, createStudy, type Heading, lastChapterId, listStudies, studyPath } from "./api";
import { NameField } from "./SourceForm";
import { studyName } from "./words";

export function SaveAsStudy({ chapter }: { chapter: Chapter }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {t("studies.save_as")}
      </button>
      {asking && (
        <Modal title={t("studies.save_as")} onClose={() => setAsking(false)}>
          <Saving chapter={chapter} />
        </Modal>
      )}
    </>
  );
}

/** Those changed most lately, or null for a visitor who has not signed in. */
async function ownStudies(): Promise<Heading[] | null> {
  try {
    return (await listStudies()).studies.filter(({ mine }) => mine);
  } catch (error) {
    if (error instanceof Refused && error.code === "unauthorized") return null;
    throw error;
  }
}

function Saving({ chapter }: { chapter: Chapter }) {
  const { value: own = [] } = useFetched(ownStudies, []);

  async function save(field: (name: string) => string) {
    const named = { ...chapter, name: field("name") };
    const study = await (field("study")
      ? addChapter(field("study"), named)
      : createStudy(named.name, [named]));
    location.assign(studyPath(study.heading.id, lastChapterId(study)));
  }

  if (!own) {
    return (
      <a class="button primary" href={signInPath()}>
        {t("site.sign_in")}
      </a>
    );
  }
  return (
    <Form submitLabel={t("studies.save")} onSubmit={save}>
      <NameField initial={chapter.name} />
      {own.length > 0 && (
        <Select
          label={t("studies.study")}
          name="study"
          options={[
            ["", t("studies.new")],
            ...own.map((each): [string, string] => [each.id, studyName(each)]),
          ]}
        />
      )}
    </Form>
  );
}
