/** A game's moves with a review's judgements on them. */

import { type Chapter, lineAfter, ROOT, treeOf } from "../analysis/tree";
import type { Judgement, Review } from "./api";

/** Their numbers in PGN. */
export const SIGNS: Record<Judgement, number> = { inaccuracy: 6, mistake: 2, blunder: 4 };

/** The main line alone. Each node's id is its ply, so node `n` is the review's move `n - 1`. */
export function judged(played: Chapter, { moves }: Review): Chapter {
  const line = lineAfter(treeOf(played.nodes), ROOT.id).map(({ move, notation, seat }, index) => {
    const judgement = moves[index]?.judgement;
    return {
      ...ROOT,
      id: index + 1,
      parent: index,
      move,
      notation,
      seat,
      signs: judgement ? [SIGNS[judgement]] : [],
    };
  });
  return { ...played, nodes: [ROOT, ...line] };
}

/** The plies of mistakes and blunders, or of the inaccuracies of a seat that made nothing worse. One seat's go first. */
export function turningPoints({ moves }: Review, firstSeat: number | null): number[] {
  const faults = moves.flatMap(({ judgement, seat }, index) =>
    judgement ? [{ ply: index + 1, seat, isSlight: judgement === "inaccuracy" }] : [],
  );
  return faults
    .filter(
      ({ seat, isSlight }) => !isSlight || faults.every((other) => other.seat !== seat || other.isSlight),
    )
    .sort((one, other) => Number(other.seat === firstSeat) - Number(one.seat === firstSeat))
    .map(({ ply }) => ply);
}
