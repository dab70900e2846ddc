/** The analysis board on a page of its own, where work is kept by the tab until it is saved as a study. */

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Options, Player } from "../../api/types";
import { gameNamed } from "../../games/catalogue";
import { tablePath } from "../../links";
import { facts, t } from "../../text";
import { Alert } from "../../ui/errors";
import { Modal, useTitle } from "../../ui/frames";
import { fetchPosition } from "../positions";
import { SaveAsStudy } from "../studies/SaveAsStudy";
import { AnalysisBoard, type Place } from "./AnalysisBoard";
import { type Draft, emptyChapter, keep, parameter, useDraft } from "./draft";
import { NewBoard } from "./NewBoard";
import type { Chapter } from "./tree";

export function AnalysisPage({ player }: { player: Player | null }) {
  const { opened, error, begin } = useDraft(player);
  useTitle(t("analysis.title"));
  if (opened) return <Work key={opened.key} address={opened.address} draft={opened.draft} onBegin={begin} />;
  if (!error) return null;
  return (
    <section class="error-page card stack">
      <h1>{t("analysis.title")}</h1>
      <Alert message={error} />
      <a class="button primary" href="/analysis">
        {t("analysis.empty")}
      </a>
    </section>
  );
}

interface WorkProps {
  address: string;
  draft: Draft;
  onBegin(chapter: Chapter, viewpoint?: number): void;
}

function Work({ address, draft, onBegin }: WorkProps) {
  const [chapter, setChapter] = useState(draft.chapter);
  const [place, setPlace] = useState<Place>();
  const [choosing, setChoosing] = useState(false);
  const [editor, setEditor] = useState<VNode>();
  const [error, setError] = useState<string>();
  const [table] = useState(parameter("table"));
  const game = gameNamed(chapter.game);
  const { at, viewpoint } = place ? { at: place.node.id, viewpoint: place.viewpoint } : draft;
  useLayoutEffect(() => keep(address, { chapter, at, viewpoint }), [chapter, at, viewpoint]);

  async function setUp(loadEditor: NonNullable<typeof game.setUp>["loadEditor"]) {
    const { view } = await fetchPosition(chapter.game, chapter.options, place?.moves ?? []);
    const { Editor } = await loadEditor();
    const onDone = async (options: Options) => onBegin(await emptyChapter(chapter.game, options), viewpoint);
    setEditor(
      <Editor view={view} viewpoint={viewpoint} onDone={onDone} onCancel={() => setEditor(undefined)} />,
    );
    scrollTo(0, 0);
  }

  if (editor)
    return (
      <div class="setting-up">
        <h1>{t("analysis.set_up")}</h1>
        {editor}
      </div>
    );
  const loadEditor = game.setUp?.loadEditor;
  return (
    <AnalysisBoard
      chapter={chapter}
      onChange={setChapter}
      startAt={at}
      startViewpoint={viewpoint}
      onPlace={setPlace}
    >
      <div class="analysis-about card stack">
        <div>
          <h1 dir="auto">{chapter.name || t("analysis.title")}</h1>
          <p class="muted small">
            {facts(
              game.title,
              game.variant?.(chapter.options),
              chapter.tags.Result !== "*" && chapter.tags.Result,
            )}
          </p>
          {table && (
            <a class="small" href={tablePath(encodeURIComponent(table))}>
              {t("analysis.to_game")}
            </a>
          )}
        </div>
        <div class="buttons">
          <button type="button" class="button" onClick={() => setChoosing(true)}>
            {t("analysis.new")}
          </button>
          {loadEditor && (
            <button
              type="button"
              class="button"
              onClick={() => setUp(loadEditor).catch(() => setError(t("errors.unreachable")))}
            >
              {t("analysis.set_up")}
            </button>
          )}
          <SaveAsStudy chapter={chapter} />
        </div>
        <Alert message={error} />
      </div>
      {choosing && (
        <Modal title={t("analysis.new")} onClose={() => setChoosing(false)}>
          <NewBoard game={chapter.game} onBegin={onBegin} />
        </Modal>
      )}
    </AnalysisBoard>
  );
}
