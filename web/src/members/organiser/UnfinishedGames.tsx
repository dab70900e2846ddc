/** Lists the unfinished games, and lets the organiser end one. */

import { useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import { allGames } from "../../games/catalogue";
import { tablePath } from "../../links";
import { timeControlName } from "../../live/words";
import { Pager } from "../../ui/buttons";
import { Alert } from "../../ui/errors";
import { Choice, Form } from "../../ui/forms";
import { Modal, Panel } from "../../ui/frames";
import { PlayerName } from "../players";
import { endGame, fetchUnfinished, type Result, type Unfinished } from "./api";

export function UnfinishedGames({ changes, onChange }: { changes: number; onChange(): void }) {
  const [page, setPage] = useState(1);
  const [stuck, setStuck] = useState<Unfinished>();
  const { value, error } = useFetched(() => fetchUnfinished(page), [page, changes]);
  return (
    <Panel title="Unfinished games">
      <Alert message={error} />
      <p class="muted small">
        {value?.tables.length === 0
          ? "There are none."
          : "Oldest first. End one that its players cannot finish."}
      </p>
      <ul class="entries">
        {value?.tables.map((table) => (
          <li key={table.id}>
            <div id={`game-${table.id}`}>
              <SeatedPlayers table={table} />
              <a class="muted small" href={tablePath(table.id)}>
                {allGames()[table.game]?.title} · {timeControlName(table.clock)}
                {table.status === "waiting" && " · Not started"}
              </a>
            </div>
            <button
              type="button"
              class="button"
              aria-describedby={`game-${table.id}`}
              onClick={() => setStuck(table)}
            >
              End…
            </button>
          </li>
        ))}
      </ul>
      <Pager of="games" page={page} more={value?.more} onTurn={setPage} />
      <button type="button" class="button" onClick={onChange}>
        Refresh
      </button>
      {stuck && <Ending table={stuck} onEnded={onChange} onClose={() => setStuck(undefined)} />}
    </Panel>
  );
}

function SeatedPlayers({ table }: { table: Unfinished }) {
  const sitters = table.seats.filter((sitter) => sitter !== null);
  return (
    <span>
      {sitters.flatMap((sitter, index) => [index > 0 && " v ", <PlayerName player={sitter} unlinked />])}
    </span>
  );
}

function Ending({ table, onEnded, onClose }: { table: Unfinished; onEnded(): void; onClose(): void }) {
  const [result, setResult] = useState<Result>("abort");
  const results: Result[] = table.status === "waiting" ? ["abort"] : ["abort", "draw", ...table.seats.keys()];

  function label(result: Result) {
    if (typeof result === "string") return result === "abort" ? "No result" : "Draw";
    const sitter = table.seats[result];
    return (
      <>
        {sitter && <PlayerName player={sitter} unlinked />} wins as{" "}
        {allGames()[table.game]?.seatNames[result]}
      </>
    );
  }

  return (
    <Modal title="End this game?" onClose={onClose}>
      <Form
        submitLabel="End game"
        tone="danger"
        onSubmit={() => endGame(table.id, result).then(onEnded).then(onClose)}
      >
        <SeatedPlayers table={table} />
        <Choice legend="Result" values={results} chosen={result} label={label} onChoose={setResult} />
        <p class="muted small">
          This cannot be undone. In a rated game, a win or a draw changes the ratings.
        </p>
      </Form>
    </Modal>
  );
}
