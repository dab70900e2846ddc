/** Where an analysis can go next: to a table, to the clipboard or to a file. */

import "../../lobby/lobby.css";
import { useState } from "preact/hooks";
import { gameNamed } from "../../games/catalogue";
import { NewTableForm, useWays } from "../../lobby/NewTableForm";
import { useLobby } from "../../lobby/useLobby";
import { refusalText, t } from "../../text";
import { CopyButton } from "../../ui/buttons";
import { Alert } from "../../ui/errors";
import { Modal } from "../../ui/frames";
import type { Position } from "../positions";
import type { Chapter } from "./tree";

export function TakeAway({
  chapter,
  moves,
  position,
}: {
  chapter: Chapter;
  moves: string[];
  position: Position;
}) {
  const game = gameNamed(chapter.game);
  const { player } = useLobby();
  const mayPlay = useWays().length > 0 && !position.outcome;
  const [playing, setPlaying] = useState(false);
  const [error, setError] = useState<string>();
  const copy = game.position?.(position.view);
  const start = game.setUp
    ? { options: game.setUp.optionsAt(position.view) }
    : { options: chapter.options, moves };

  function download() {
    setError(undefined);
    downloadPgn(chapter).catch((fault: Error) => setError(fault.message));
  }

  return (
    <>
      <div class="buttons">
        <button type="button" class="button" disabled={!mayPlay} onClick={() => setPlaying(true)}>
          {t("analysis.play_on")}
        </button>
        {copy && <CopyButton class="button" label={copy.copyLabel} text={copy.text} />}
        {game.hasPgn && (
          <button type="button" class="button" onClick={download}>
            {t("analysis.download")}
          </button>
        )}
      </div>
      <Alert message={error} />
      {playing && (
        <Modal title={t("analysis.play_on")} onClose={() => setPlaying(false)}>
          <NewTableForm
            name={chapter.game}
            game={game}
            player={player}
            initialWay="computer"
            start={{ ...start, seat: position.turn }}
          />
        </Modal>
      )}
    </>
  );
}

async function downloadPgn(chapter: Chapter): Promise<void> {
  const unreachable = () => Promise.reject(new Error(t("errors.unreachable")));
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("/v1/chapters/pgn", {
    method: "POST",
    headers,
    body: JSON.stringify(chapter),
  }).catch(unreachable);
  if (!response.ok) throw new Error(refusalText(await response.json().catch(unreachable)));
  const href = URL.createObjectURL(await response.blob().catch(unreachable));
  Object.assign(document.createElement("a"), { href, download: "kibitz-analysis.pgn" }).click();
}
