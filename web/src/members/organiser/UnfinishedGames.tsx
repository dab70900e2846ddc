/** Lists the unfinished games, and lets the organiser end one. */

import { useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import { allGames } from "../../games/catalogue";
import { tablePath } from "../../links";
import { timeControlName } from "../../live/words";
import { facts, rich, t } from "../../text";
import { Pager } from "../../ui/buttons";
import { Alert } from "../../ui/errors";
import { Choice, Form } from "../../ui/forms";
import { Modal, Panel } from "../../ui/frames";
import { PlayerName, Versus } from "../players";
import { endGame, fetchUnfinished, type Result, type Unfinished } from "./api";

export function UnfinishedGames({ changes, onChange }: { changes: number; onChange(): void }) {
  const [page, setPage] = useState(1);
  const [stuck, setStuck] = useState<Unfinished>();
  const { value, error } = useFetched(() => fetchUnfinished(page), [page, changes]);
  return (
    <Panel title={t("unfinished.unfinished_games")}>
      <Alert message={error} />
      <p class="muted small">
        {value?.tables.length === 0 ? t("unfinished.there_are_none") : t("unfinished.oldest_first")}
      </p>
      <ul class="entries">
        {value?.tables.map((table) => (
          <li key={table.id}>
            <div id={`game-${table.id}`}>
              <span>
                <Versus players={table.seats} />
              </span>
              <a class="muted small" href={tablePath(table.id)}>
                {facts(
                  allGames()[table.game]?.title,
                  timeControlName(table.clock),
                  table.status === "waiting" && t("unfinished.not_started"),
                )}
              </a>
            </div>
            <button
              type="button"
              class="button"
              aria-describedby={`game-${table.id}`}
              onClick={() => setStuck(table)}
            >
              {t("unfinished.end")}
            </button>
          </li>
        ))}
      </ul>
      <Pager label={t("unfinished.pages_of_games")} page={page} more={value?.more} onTurn={setPage} />
      <button type="button" class="button" onClick={onChange}>
        {t("unfinished.refresh")}
      </button>
      {stuck && <Ending table={stuck} onEnded={onChange} onClose={() => setStuck(undefined)} />}
    </Panel>
  );
}

function Ending({ table, onEnded, onClose }: { table: Unfinished; onEnded(): void; onClose(): void }) {
  const [result, setResult] = useState<Result>("abort");
  const results: Result[] = table.status === "waiting" ? ["abort"] : ["abort", "draw", ...table.seats.keys()];

  function label(result: Result) {
    if (typeof result === "string")
      return result === "abort" ? t("unfinished.no_result") : t("unfinished.draw");
    const sitter = table.seats[result];
    return rich("unfinished.wins_as", {
      player: sitter && <PlayerName player={sitter} unlinked />,
      side: allGames()[table.game]?.seatNames[result],
    });
  }

  return (
    <Modal title={t("unfinished.end_this_game")} onClose={onClose}>
      <Form
        submitLabel={t("unfinished.end_game")}
        tone="danger"
        onSubmit={() => endGame(table.id, result).then(onEnded).then(onClose)}
      >
        <span>
          <Versus players={table.seats} />
        </span>
        <Choice
          legend={t("unfinished.result")}
          values={results}
          chosen={result}
          label={label}
          onChoose={setResult}
        />
        <p class="muted small">{t("unfinished.this_cannot_be_undone")}</p>
      </Form>
    </Modal>
  );
}
