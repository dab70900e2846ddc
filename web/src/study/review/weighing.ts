/** Asks the engine whether a move that was tried is as good as the review's own. */

import { request } from "../../api/http";
import type { Schemas } from "../../api/types";
import type { Chapter } from "../analysis/tree";
import { fetchPosition } from "../positions";
import type { ReviewedMove } from "./api";

/** To lose this many points of winning chance is an inaccuracy. */
const LEAST_FAULT = 5;
const MOST_LINES = 10;

/** To the mover. `forced` is 1 for a certain win, -1 for a certain loss, and else 0. */
interface Worth {
  chance: number;
  forced: number;
}

export async function isAsGood(
  { game, options }: Chapter,
  before: string[],
  tried: string,
  fault: ReviewedMove,
) {
  const analyse = (moves: string[], lines: number) =>
    request<Schemas["Analysis"]>("POST", "/analysis", { game, options, moves, lines });

  async function worthOf(move: string): Promise<Worth | undefined> {
    const moves = [...before, move];
    const { outcome } = await fetchPosition(game, options, moves);
    if (outcome) {
      const forced = outcome.winner === null ? 0 : outcome.winner === fault.seat ? 1 : -1;
      return { chance: 50 + 50 * forced, forced };
    }
    const { seats, lines } = await analyse(moves, 1);
    if (seats === 2)
      return lines[0] && { chance: 100 - lines[0].chance, forced: -Math.sign(lines[0].mate ?? 0) };
    // Among more seats, what the next one loses is not what this one gains.
    const own = (await analyse(before, MOST_LINES)).lines.find((line) => line.moves[0] === move);
    return own && { chance: own.chance, forced: Math.sign(own.mate ?? 0) };
  }

  const [own, best] = await Promise.all([worthOf(tried), worthOf(fault.best)]);
  return Boolean(own && best && own.forced >= best.forced && best.chance - own.chance < LEAST_FAULT);
}
