/** The wooden boards' results that staff have entered for a group, and a way to strike out a mistake. */

import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { facts, t } from "../text";
import { formatDay, isolate } from "../text/format";
import { Pager } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { Modal } from "../ui/frames";
import { WaryButton } from "../ui/WaryButton";
import { type ClassResult, fetchResults, strikeOutResult } from "./api";
import { poolName } from "./ratings";

interface Props {
  groupId: string;
  onSaved(): void;
  onClose(): void;
}

export function EnteredResults({ groupId, onSaved, onClose }: Props) {
  const [page, setPage] = useState(1);
  const [struck, setStruck] = useState<ClassResult>();
  const [asked, setAsked] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const { value, error } = useFetched(() => fetchResults(groupId, page), [groupId, page, struck]);

  function strikeOut(game: ClassResult) {
    setFailure(undefined);
    strikeOutResult(groupId, game.table_id).then(
      () => {
        setStruck(game);
        onSaved();
      },
      (error: Error) => setFailure(error.message),
    );
  }

  return (
    <Modal title={t("progress.strike_out_a_result")} onClose={onClose}>
      <p class="muted small">{t("progress.about_striking")}</p>
      <Alert message={failure ?? error} />
      <p role="status">{struck && t("progress.struck_out", { game: sentenceOf(struck) })}</p>
      {value?.results.length === 0 && <p class="muted">{t("progress.no_results")}</p>}
      <ul class="entered-results">
        {value?.results.map((game) => (
          <li key={game.table_id}>
            <button
              type="button"
              class="button"
              aria-expanded={asked === game.table_id}
              onClick={() => setAsked(asked === game.table_id ? undefined : game.table_id)}
            >
              <span>{sentenceOf(game)}</span>
              <span class="muted small">{facts(poolName(game.pool), formatDay(game.unix_ms))}</span>
            </button>
            {asked === game.table_id && (
              <WaryButton tone="danger" onClick={() => strikeOut(game)}>
                {t("progress.strike_it_out")}
              </WaryButton>
            )}
          </li>
        ))}
      </ul>
      <Pager label={t("progress.pages_of_results")} page={page} more={value?.more} onTurn={setPage} />
    </Modal>
  );
}

function sentenceOf({ seats, result }: ClassResult): string {
  const [first = "", second = ""] = seats.map(({ name }) => isolate(name));
  if (result === "1/2-1/2") return t("progress.drew", { first, second });
  const [winner, loser] = result === "1-0" ? [first, second] : [second, first];
  return t("progress.beat", { winner, loser });
}
