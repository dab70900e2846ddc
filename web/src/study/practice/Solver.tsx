/** A puzzle's board, with what to do and how it is going. Give it a new `key` for each puzzle. */

import "./practice.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameNamed, seatName } from "../../games/catalogue";
import { MoveText } from "../../games/MoveText";
import { analysisPath } from "../../links";
import { TypedMove } from "../../live/moves";
import { preference } from "../../preferences/store";
import { facts, t } from "../../text";
import { formatRating, formatSigned } from "../../text/format";
import { Alert } from "../../ui/errors";
import { PlainBoard } from "../PlainBoard";
import type { Judged, Posed } from "./api";
import { themeName } from "./themes";
import { useAttempt } from "./useAttempt";

const SIGNS = { wrong: "↺", go_on: "✓", solved: "★", shown: "➜" };

interface Props {
  puzzle: Posed;
  onJudged(judged: Judged): void;
  onNext(): void;
  /** They go at the foot of its side panel. */
  children?: ComponentChildren;
}

export function Solver({ puzzle, onJudged, onNext, children }: Props) {
  const game = gameNamed(puzzle.game);
  const { start, position, isBusy, legalMoves, pendingMove, judged, error, send, show } = useAttempt(
    puzzle,
    onJudged,
  );
  const [dock, setDock] = useState<HTMLElement | null>(null);
  const origin = judged?.origin;
  return (
    <div class="solver">
      <div class={`solver-call ${judged?.result ?? ""}`} role="status">
        <span class="solver-sign" aria-hidden="true">
          {judged ? SIGNS[judged.result] : <game.SeatIcon seat={start.turn} />}
        </span>
        <p>
          <strong>
            {judged
              ? t(`puzzles.${judged.result}`)
              : t("puzzles.to_move", { side: seatName(game, start.turn) })}
          </strong>
          <span>{judged ? ratingOf(judged) : <MoveText text={taskOf(puzzle)} />}</span>
        </p>
      </div>
      <div class="solver-board" aria-busy={isBusy}>
        <PlainBoard
          game={puzzle.game}
          position={position}
          viewpoint={start.turn}
          legalMoves={legalMoves}
          pendingMove={pendingMove}
          onMove={send}
          dock={dock}
        />
      </div>
      <div class="solver-side stack">
        <div ref={setDock} class="dock" />
        <Alert message={error} />
        {origin ? (
          <>
            <button key="next" type="button" class="button primary" onClick={onNext}>
              {t("puzzles.next")}
            </button>
            <div class="buttons solver-line">
              {[start, ...judged.positions].map((each) => (
                <button
                  type="button"
                  class="button"
                  aria-current={each === position}
                  onClick={() => show(each)}
                >
                  {each === start ? t("puzzles.start") : <MoveText text={each.notation} />}
                </button>
              ))}
            </div>
            <p class="muted small">{facts(...origin.themes.map(themeName))}</p>
            {origin.table_id && (
              <a href={analysisPath({ table: origin.table_id, ply: origin.ply })}>
                {t("puzzles.see_the_game")}
              </a>
            )}
          </>
        ) : (
          <>
            <button key="answer" type="button" class="button" onClick={() => send(null)}>
              {t("puzzles.show_answer")}
            </button>
            <TypedMove example={game.moveExample} onMove={send} />
          </>
        )}
        {children}
      </div>
    </div>
  );
}

function taskOf({ mistake }: Posed): string {
  return mistake ? t(`puzzles.${mistake.fault}`, { move: mistake.played }) : t("puzzles.find_the_best");
}

function ratingOf({ rating, rating_change }: Judged): string | undefined {
  if (preference("hide_ratings")) return undefined;
  if (typeof rating !== "number" || typeof rating_change !== "number") return undefined;
  return facts(t("puzzles.your_rating", { rating: formatRating(rating) }), formatSigned(rating_change));
}
