/** How many gave each answer. */

import { MoveText } from "../../games/MoveText";
import { t } from "../../text";
import { formatNumber } from "../../text/format";
import type { Votes } from "./api";

/** With `onPlay`, each move is a button. */
export function Tally({ votes, onPlay }: { votes: Votes[]; onPlay?(move: string): void }) {
  const most = Math.max(...votes.map(({ count }) => count));
  return (
    <ol class="tally" aria-label={t("shared.answers")}>
      {votes.map(({ move, notation, count }) => (
        <li key={move}>
          {onPlay ? (
            <button type="button" class="button" onClick={() => onPlay(move)}>
              <MoveText text={notation} />
            </button>
          ) : (
            <strong>
              <MoveText text={notation} />
            </strong>
          )}
          <span class="tally-bar" style={{ "--share": count / most }} />
          {formatNumber(count)}
        </li>
      ))}
    </ol>
  );
}
