/** Lists the visitor's studies and their groups', and makes new ones. */

import "./studies.css";
import { useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import { facts, t } from "../../text";
import { formatDay } from "../../text/format";
import { Pager } from "../../ui/buttons";
import { Alert } from "../../ui/errors";
import { Modal, useTitle } from "../../ui/frames";
import { createStudy, type Heading, importStudy, listStudies, studyPath } from "./api";
import { type Source, SourceForm } from "./SourceForm";
import { studyName, whose } from "./words";

export function StudiesPage() {
  const [page, setPage] = useState(1);
  const [source, setSource] = useState<Source>();
  const { value, error } = useFetched(() => listStudies(page), [page, source]);
  useTitle(t("studies.title"));
  return (
    <div class="page stack studies-page">
      <h1>{t("studies.title")}</h1>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => setSource("board")}>
          {t("studies.new")}
        </button>
        <button type="button" class="button" onClick={() => setSource("file")}>
          {t("studies.import")}
        </button>
      </div>
      <Alert message={error} />
      {value?.studies.length === 0 && <p class="muted">{t("studies.none")}</p>}
      <ul class="stack">
        {value?.studies.map((each) => (
          <Row key={each.id} heading={each} />
        ))}
      </ul>
      <Pager label={t("studies.pages")} page={page} more={value?.more} onTurn={setPage} />
      {source && (
        <Modal title={t("studies.new")} onClose={() => setSource(undefined)}>
          <SourceForm
            initial={source}
            namesAll
            onEmpty={(name, chapter) => createStudy(name, [chapter])}
            onPgn={importStudy}
            onDone={({ heading }) => location.assign(studyPath(heading.id))}
          />
        </Modal>
      )}
    </div>
  );
}

function Row({ heading }: { heading: Heading }) {
  const { id, chapter_count: count, changed_unix_ms } = heading;
  return (
    <li class="card">
      <a href={studyPath(id)}>
        <strong>
          <bdi>{studyName(heading)}</bdi>
        </strong>
        <small class="muted">
          {facts(whose(heading), t("studies.chapter_count", { count }), formatDay(changed_unix_ms))}
        </small>
      </a>
    </li>
  );
}
