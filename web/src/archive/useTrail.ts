import { useState } from "preact/hooks";

export const START_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/** `move` led here, in UCI. */
interface Step {
  fen: string;
  move?: string;
}

export interface Trail {
  here: Step;
  visit(step: Step): void;
  back?(): void;
  forward?(): void;
}

/** The positions visited in the explorer. As in a browser, a new one replaces those that lay ahead. */
export function useTrail(fen = START_FEN): Trail {
  const [{ steps, at }, setTrail] = useState<{ steps: Step[]; at: number }>({ steps: [{ fen }], at: 0 });
  const goTo = (to: number) => (steps[to] ? () => setTrail({ steps, at: to }) : undefined);
  return {
    here: steps[at] as Step,
    visit: (step) => setTrail({ steps: [...steps.slice(0, at + 1), step], at: at + 1 }),
    back: goTo(at - 1),
    forward: goTo(at + 1),
  };
}
