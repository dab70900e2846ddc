/** A study: one of its chapters on the analysis board. */

import "./studies.css";
import { useState } from "preact/hooks";
import type { Me } from "../../api/types";
import { t } from "../../text";
import { IconButton } from "../../ui/buttons";
import { Alert, ErrorPage } from "../../ui/errors";
import { Modal, useTitle } from "../../ui/frames";
import { AnalysisBoard, type Place } from "../analysis/AnalysisBoard";
import type { Chapter } from "../analysis/tree";
import { LeadingPanel } from "../shared/LeadingPanel";
import { useLeading } from "../shared/useLeading";
import type { Heading, Study } from "./api";
import { ChapterMenu, NewChapter } from "./ChapterMenu";
import { isPassing, type Outbox } from "./outbox";
import { StudyMenu } from "./StudyMenu";
import { type OpenStudy, useStudy } from "./useStudy";
import { chapterName, studyName, whose } from "./words";

export function StudyPage({ id, me, playerId }: { id: string; me: Me; playerId: string }) {
  const opened = useStudy(id, playerId);
  const { study, open, error, outbox } = opened;
  useTitle(study ? studyName(study.heading) : t("studies.study"));
  if (!study) return error ? <ErrorPage title={t("studies.cannot_open")}>{error}</ErrorPage> : null;
  const { heading } = study;
  const refusal = outbox.failure && !isPassing(outbox.failure) ? outbox.failure.message : undefined;
  return (
    <div class="study-page">
      <Bar me={me} study={study} opened={opened} />
      {opened.keptApart && (
        <p class="notice" role="alert">
          {t("studies.kept_apart")}
          <IconButton icon="close" label={t("buttons.close")} onClick={opened.dismiss} />
        </p>
      )}
      <div class="study-notes stack">
        <Alert message={error ?? refusal} />
        {heading.text_hidden && <p class="muted small">{t("studies.text_hidden")}</p>}
        {!open && <p class="muted">{t("studies.chapter_count", { count: 0 })}</p>}
      </div>
      {open && (
        <Board me={me} heading={heading} opening={open.key} chapter={open.chapter} onChange={opened.change} />
      )}
    </div>
  );
}

function Bar({ me, study, opened }: { me: Me; study: Study; opened: OpenStudy }) {
  const { heading, chapters } = study;
  const { open, outbox } = opened;
  const [menu, setMenu] = useState<"study" | "chapter" | "new">();
  const menuProps = { study, opened, onClose: () => setMenu(undefined) };
  const titles = { study: studyName(heading), chapter: t("studies.chapter"), new: t("studies.new_chapter") };
  return (
    <header class="study-bar">
      <div class="study-title">
        <div>
          <h1 class="clipped">
            <bdi>{studyName(heading)}</bdi>
          </h1>
          <p class="muted small">
            <span class="clipped">{whose(heading)}</span>
            <span role="status">{heading.mine ? savingState(outbox) : t("studies.read_only")}</span>
          </p>
        </div>
        <IconButton icon="more" label={t("studies.menu")} onClick={() => setMenu("study")} />
      </div>
      <div class="study-chapters field">
        {open && (
          <select
            aria-label={t("studies.chapter")}
            value={open.id}
            onChange={(event) => opened.show(event.currentTarget.value)}
          >
            {chapters.map(({ id, name }, index) => (
              <option key={id} value={id}>
                {chapterName(id === open.id ? open.chapter.name : name, index)}
              </option>
            ))}
          </select>
        )}
        {heading.mine && open && (
          <IconButton icon="pencil" label={t("studies.edit_chapter")} onClick={() => setMenu("chapter")} />
        )}
        {heading.mine && <IconButton icon="plus" label={titles.new} onClick={() => setMenu("new")} />}
      </div>
      {menu && (
        <Modal title={titles[menu]} onClose={menuProps.onClose}>
          {menu === "study" && <StudyMenu me={me} {...menuProps} />}
          {menu === "chapter" && <ChapterMenu {...menuProps} />}
          {menu === "new" && <NewChapter {...menuProps} />}
        </Modal>
      )}
    </header>
  );
}

function savingState({ isEmpty, failure }: Outbox): string {
  if (isEmpty) return t("studies.saved");
  if (!failure) return t("studies.saving");
  return isPassing(failure) ? t("studies.kept_here") : t("studies.not_saved");
}

interface BoardProps {
  me: Me;
  heading: Heading;
  opening: number;
  chapter: Chapter;
  onChange(chapter: Chapter): void;
}

/** It outlasts a change of chapter, so that the group goes on following. */
function Board({ me, heading, opening, chapter, onChange }: BoardProps) {
  const [latest, setLatest] = useState<Place & { opening: number }>();
  const [chosen, setChosen] = useState(heading.teaching ? heading.group?.id : undefined);
  const groups = me.organiser || me.teacher ? me.groups : [];
  const group = chosen ?? (groups.length === 1 ? groups[0]?.id : undefined) ?? null;
  const place = latest?.opening === opening ? latest : undefined;
  const leading = useLeading({
    group,
    chapter,
    moves: place?.moves ?? [],
    marks: place?.marks ?? [],
    viewpoint: place?.viewpoint ?? 0,
    onPupilMove: (move) => place?.play(move),
  });
  return (
    <AnalysisBoard
      key={opening}
      chapter={chapter}
      readOnly={!heading.mine}
      onChange={onChange}
      onPlace={(place) => setLatest({ ...place, opening })}
    >
      {groups.length > 1 && !leading.isLeading && (
        <label class="field">
          {t("studies.show_to")}
          <select value={group ?? ""} onChange={(event) => setChosen(event.currentTarget.value || undefined)}>
            <option value="">{t("studies.nobody")}</option>
            {groups.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <LeadingPanel leading={leading} />
    </AnalysisBoard>
  );
}
