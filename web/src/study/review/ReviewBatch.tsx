/** Lets staff have a group's or a tournament's games reviewed, and see how far that has got. */

import { useEffect, useState } from "preact/hooks";
import { request, useFetched } from "../../api/http";
import { sentences, t } from "../../text";
import { Alert } from "../../ui/errors";
import { Choice } from "../../ui/forms";
import { Panel } from "../../ui/frames";
import type { Batch } from "./api";

const POLL_MS = 2000;
const IDLE_POLL_MS = 20_000;
const DAY_MS = 24 * 3600 * 1000;

export function GroupReviews({ group }: { group: string }) {
  const [now] = useState(Date.now);
  const [days, setDays] = useState(7);
  return (
    <Panel title={t("review.batch.title")}>
      <Choice<number>
        legend={t("review.batch.period")}
        values={[1, 7, 30]}
        chosen={days}
        label={(days) => t("review.batch.days", { days })}
        onChoose={setDays}
      />
      <ReviewBatch path={`/organiser/groups/${group}/reviews?since_unix_ms=${now - days * DAY_MS}`} />
    </Panel>
  );
}

export function ReviewBatch({ path }: { path: string }) {
  const [looks, setLooks] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const fetched = useFetched(() => request<Batch>("GET", path), [path, looks]);
  const { value: batch, error } = fetched;
  const lookAgain = () => setLooks((looks) => looks + 1);
  useEffect(() => {
    const timer = setTimeout(lookAgain, batch?.waiting ? POLL_MS : IDLE_POLL_MS);
    return () => clearTimeout(timer);
  }, [fetched]);

  function ask() {
    setRefusal(undefined);
    request("POST", path).then(lookAgain, (refused: Error) => setRefusal(refused.message));
  }

  return (
    <>
      <p role="status">
        {batch &&
          sentences(
            t("review.batch.progress", { done: batch.done, games: batch.games }),
            batch.waiting > 0 && t("review.batch.waiting", { count: batch.waiting }),
            batch.failed > 0 && t("review.batch.failed", { count: batch.failed }),
          )}
      </p>
      <Alert message={refusal ?? error} />
      {batch && batch.done + batch.waiting < batch.games && (
        <button type="button" class="button" onClick={ask}>
          {t("review.batch.ask")}
        </button>
      )}
    </>
  );
}
