/** The account page's panel of the places where one is signed in. */

import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { t } from "../text";
import { Pager } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { Panel } from "../ui/frames";
import { endOtherSessions, endSession, fetchSessions } from "./api";

export function Sessions() {
  const [page, setPage] = useState(1);
  const [outcome, setOutcome] = useState<{ refusal?: string }>({});
  const { value, error } = useFetched(() => fetchSessions(page), [page, outcome]);

  function follow(ending: Promise<void>) {
    ending
      .then(
        () => setOutcome({}),
        ({ message }: Error) => setOutcome({ refusal: message }),
      )
      .then(() => setPage(1));
  }

  return (
    <Panel title={t("sessions.title")}>
      <Alert message={outcome.refusal ?? error} />
      <ul class="entries">
        {value?.sessions.map(({ id, current, created_unix_ms: began, used_unix_ms: used }) => (
          <li key={id}>
            <div>
              <span>{current ? t("sessions.this_device") : t("sessions.last_used", { used })}</span>
              <span class="muted small">{t("sessions.began", { began })}</span>
            </div>
            {!current && (
              <button
                type="button"
                class="button"
                aria-label={t("sessions.end_named", { began })}
                onClick={() => follow(endSession(id))}
              >
                {t("sessions.end")}
              </button>
            )}
          </li>
        ))}
      </ul>
      <Pager label={t("sessions.pages")} page={page} more={value?.more} onTurn={setPage} />
      {value?.sessions.some(({ current }) => !current) && (
        <button type="button" class="button" onClick={() => follow(endOtherSessions())}>
          {t("sessions.end_others")}
        </button>
      )}
    </Panel>
  );
}
