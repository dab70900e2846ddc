/** The moves that the archive's games played from a position, and how those games ended. */

import "./next-moves.css";
import { MoveText } from "../games/MoveText";
import { t } from "../text";
import { formatNumber, formatPercent } from "../text/format";
import type { NextMove } from "./api";

export function NextMoves({ moves, onPlay }: { moves: NextMove[]; onPlay(uci: string): void }) {
  if (!moves.length) return <p class="muted">{t("explorer.no_game_went")}</p>;
  return (
    <div class="next-moves">
      <table>
        <thead>
          <tr>
            <th scope="col">{t("explorer.move")}</th>
            <th scope="col">{t("explorer.games")}</th>
            <th scope="col">{t("explorer.white_draw_black")}</th>
          </tr>
        </thead>
        <tbody>
          {moves.map((next) => (
            <tr key={next.uci}>
              <th scope="row">
                <button type="button" onClick={() => onPlay(next.uci)}>
                  <MoveText text={next.move} />
                </button>
              </th>
              <td>{formatNumber(next.games)}</td>
              <td>
                <ResultBar {...next} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function ResultBar({ white, draws, black }: NextMove) {
  const decided = white + draws + black;
  if (!decided) return <span class="muted">{t("explorer.no_result")}</span>;
  return (
    <span class="result-bar" role="img" aria-label={t("explorer.results", { white, draws, black })}>
      {Object.entries({ white, draws, black }).map(([part, games]) => (
        <span class={part} style={{ flexGrow: games }}>
          {games / decided >= 0.2 && formatPercent(games / decided)}
        </span>
      ))}
    </span>
  );
}
