/** The server's view of a mini-game: chess's, and the goal. */

import type { ChessView } from "../chess/view";

export const GOALS = ["pawn_across", "any_across", "capture_all"] as const;
export type Goal = (typeof GOALS)[number];

export interface MiniView extends ChessView {
  goal: Goal;
}
