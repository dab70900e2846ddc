/** One piece of homework: a pupil solves it, and a teacher sees the results and may try it too. */

import "./practice.css";
import { useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import { facts, t } from "../../text";
import { Alert, ErrorPage } from "../../ui/errors";
import { Form } from "../../ui/forms";
import { Modal, useTitle } from "../../ui/frames";
import { deleteHomework, fetchHomework, fetchPuzzle, type Standing } from "./api";
import { factsOf } from "./HomeworkLinks";
import { Results } from "./Results";
import { Solver } from "./Solver";
import { SIGNS } from "./standings";
import { useRefresh } from "./useRefresh";

const isOpen = ({ standing }: { standing: Standing | null }) => standing === null || standing === "trying";

export function HomeworkPage({ id }: { id: string }) {
  const [growing, setGrowing] = useState(false);
  const [tick, refresh] = useRefresh(growing);
  const [chosen, setChosen] = useState<string>();
  const { value, error } = useFetched(async () => {
    const found = await fetchHomework(id);
    setGrowing(found.heading.games_awaited > 0);
    if (!found.heading.teaching) setChosen((now) => now ?? found.puzzles.find(isOpen)?.id);
    return found;
  }, [id, tick]);
  const posed = useFetched(async () => (chosen ? fetchPuzzle(chosen) : undefined), [chosen]);
  useTitle(value?.heading.name ?? t("puzzles.tab_homework"));

  if (!value) return error ? <ErrorPage title={t("puzzles.tab_homework")}>{error}</ErrorPage> : null;
  const { heading, puzzles } = value;
  const place = puzzles.findIndex((each) => each.id === chosen);
  const following = [...puzzles.slice(place + 1), ...puzzles.slice(0, Math.max(place, 0))].find(isOpen);
  const steps = (
    <div class="homework-steps">
      {puzzles.map(({ id, standing }, index) => (
        <button
          type="button"
          class={`button standing ${standing ?? ""}`}
          aria-current={id === chosen}
          aria-label={facts(
            t("homework.puzzle", { number: index + 1 }),
            standing && t(`homework.${standing}`),
          )}
          onClick={() => setChosen(id)}
        >
          {index + 1} {standing && SIGNS[standing]}
        </button>
      ))}
    </div>
  );
  const puzzle = posed.value?.id === chosen ? posed.value : undefined;
  return (
    <div class="page stack practice-page homework-page">
      <header>
        <h1>
          <bdi>{heading.name}</bdi>
        </h1>
        <p class="muted small">{factsOf(heading)}</p>
      </header>
      <Alert message={error ?? posed.error} />
      {growing && <p class="notice">{t("puzzles.in_review", { count: heading.games_awaited })}</p>}
      {!growing && puzzles.length === 0 && <p class="notice">{t("homework.empty")}</p>}
      {!chosen && !heading.teaching && puzzles.length > 0 && !following && (
        <section class="card titled stack practice-empty">
          <h2>{t("homework.finished")}</h2>
          <a class="button primary" href="/puzzles">
            {t("homework.more_puzzles")}
          </a>
        </section>
      )}
      {puzzle ? (
        <Solver key={puzzle.id} puzzle={puzzle} onJudged={refresh} onNext={() => setChosen(following?.id)}>
          {steps}
        </Solver>
      ) : (
        steps
      )}
      {heading.teaching && <Results id={id} size={puzzles.length} />}
      {heading.teaching && <Deleting id={id} />}
    </div>
  );
}

function Deleting({ id }: { id: string }) {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <div>
      <button type="button" class="button" onClick={() => setIsAsking(true)}>
        {t("homework.delete")}
      </button>
      {isAsking && (
        <Modal title={t("homework.delete")} onClose={() => setIsAsking(false)}>
          <Form
            submitLabel={t("homework.delete")}
            tone="danger"
            onSubmit={() => deleteHomework(id).then(() => location.assign("/puzzles?tab=homework"))}
          >
            <p>{t("homework.results_go_too")}</p>
          </Form>
        </Modal>
      )}
    </div>
  );
}
