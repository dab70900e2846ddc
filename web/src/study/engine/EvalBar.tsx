/** A bar that shows who is winning. It fills its container's height. */

import { useRef } from "preact/hooks";
import { seatName } from "../../games/catalogue";
import type { Game } from "../../games/game";
import { t } from "../../text";
import { formatPercent } from "../../text/format";
import type { Analysis } from "./useAnalysis";
import "./engine.css";

interface Props {
  game: Game;
  analysis: Analysis;
  /** The seat whose share starts from the bottom. */
  viewpoint: number;
}

export function EvalBar({ game, analysis, viewpoint }: Props) {
  const [best] = analysis.lines;
  // It stays put between positions, rather than jump to the middle at each move.
  const firstSeats = useRef(50);
  if (best) firstSeats.current = analysis.turn ? 100 - best.chance : best.chance;
  if (analysis.seats > 2) return null;
  const share = viewpoint ? 100 - firstSeats.current : firstSeats.current;
  const label = t("engine.chance", { side: seatName(game, viewpoint), chance: formatPercent(share / 100) });
  const { SeatIcon } = game;
  return (
    <div
      class={`eval-bar ${viewpoint ? "flipped" : ""} ${best ? "" : "idle"}`}
      role="img"
      aria-label={best ? label : t("engine.no_evaluation")}
    >
      <span style={{ flexBasis: `${share}%` }}>
        <SeatIcon seat={viewpoint} />
      </span>
    </div>
  );
}
