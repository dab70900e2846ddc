/** The engine's best lines. Pressing a move plays the line up to it. */

import type { Game } from "../../games/game";
import { MoveText } from "../../games/MoveText";
import { t } from "../../text";
import { scoreInWords } from "./scores";
import type { Analysis } from "./useAnalysis";
import "./engine.css";

const MOVES_SHOWN = 8;

interface Props {
  game: Game;
  analysis: Analysis;
  /** The moves are spelt as in `legal_moves`. */
  onPlay(moves: string[]): void;
}

export function EngineLines({ game, analysis: { lines, turn, seats, thinking, refusal }, onPlay }: Props) {
  const [best] = lines;
  return (
    <section class="engine-lines" aria-label={t("engine.best_lines")} aria-busy={thinking}>
      <p class="muted small" role={refusal ? "status" : undefined}>
        {refusal ??
          (best
            ? best.exact
              ? t("engine.solved")
              : t("engine.depth", { depth: best.depth })
            : thinking && t("engine.thinking"))}
      </p>
      <ol>
        {lines.map((line) => (
          <li key={line.moves[0]}>
            <strong>{scoreInWords(game, line, turn, seats)}</strong>
            {line.notation.slice(0, MOVES_SHOWN).map((move, index) => (
              <button type="button" onClick={() => onPlay(line.moves.slice(0, index + 1))}>
                <MoveText text={move} />
              </button>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
