/** Says what a line is worth: a proved result in words, else pawns for White in chess, else who is likelier to win. */

import { seatName } from "../../games/catalogue";
import type { Game } from "../../games/game";
import { t } from "../../text";
import { formatPercent, formatSigned } from "../../text/format";
import type { EngineLine } from "./useAnalysis";

export function scoreInWords(game: Game, line: EngineLine, turn: number, seats: number): string {
  const mover = seatName(game, turn);
  if (line.mate !== null) {
    const moves = Math.abs(line.mate);
    if (line.mate > 0) return t("engine.wins_in", { side: mover, moves });
    return seats > 2
      ? t("engine.loses_in", { side: mover, moves })
      : t("engine.wins_in", { side: seatName(game, 1 - turn), moves });
  }
  if (line.exact) return t("engine.draw");
  if (game.hasPgn) return formatSigned(Math.round(((turn ? -1 : 1) * (line.score_cp ?? 0)) / 10) / 10);
  const isOthers = seats === 2 && line.chance < 50;
  return t("engine.chance", {
    side: isOthers ? seatName(game, 1 - turn) : mover,
    chance: formatPercent((isOthers ? 100 - line.chance : line.chance) / 100),
  });
}
