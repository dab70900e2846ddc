/** What the board shows at a fault: the move as it was made, a line of play, or the position to try again. */

import { useLayoutEffect, useState } from "preact/hooks";
import { gameNamed } from "../../games/catalogue";
import type { Mark } from "../../games/game";
import type { Chapter } from "../analysis/tree";
import type { Walk } from "../analysis/useWalk";
import { usePosition } from "../positions";
import type { ReviewedMove } from "./api";
import { isAsGood } from "./weighing";

/** A line's `step` is how many of its moves are on the board. Both lines begin where the fault was made. */
type Look =
  | { mode: "played" | "better"; step: number }
  | { mode: "trying"; tried?: string; verdict?: "best" | "good" | "worse"; error?: string };

export type SecondLook = ReturnType<typeof useSecondLook>;

const AS_PLAYED: Look = { mode: "played", step: 1 };
const MOST_MOVES = 6;

export function useSecondLook(chapter: Chapter, walk: Walk, fault?: ReviewedMove) {
  const { game, options } = chapter;
  const [chosen, choose] = useState<{ fault?: ReviewedMove; look: Look }>({ look: AS_PLAYED });
  const look = chosen.fault === fault ? chosen.look : AS_PLAYED;
  const setLook = (look: Look) => choose({ fault, look });
  useLayoutEffect(() => setLook(AS_PLAYED), [fault]);

  const before = walk.moves.slice(0, -1);
  const whole = fault ? (look.mode === "better" ? fault.line : [fault.move, ...fault.refutation]) : [];
  const line = whole.slice(0, MOST_MOVES);
  const isOpen = look.mode === "trying" && (!look.tried || look.verdict === "worse");
  const aside = look.mode !== "trying" ? line.slice(0, look.step) : look.tried && !isOpen ? [look.tried] : [];
  const start = usePosition(game, options, before);
  const shown = usePosition(
    game,
    options,
    fault ? [...before, ...aside] : walk.moves,
    line.slice(aside.length),
  );

  async function onMove(tried: string) {
    if (!fault) return;
    if (tried === fault.best) return setLook({ mode: "trying", tried, verdict: "best" });
    const asked: Look = { mode: "trying", tried };
    setLook(asked);
    const answer: Look = await (tried === fault.move
      ? Promise.resolve(false)
      : isAsGood(chapter, before, tried, fault)
    ).then(
      (isGood) => ({ ...asked, verdict: isGood ? "good" : "worse" }),
      (error: Error) => ({ mode: "trying", error: error.message }),
    );
    choose((now) => (now.look === asked ? { fault, look: answer } : now));
  }

  function marks(): Mark[] {
    const { moveMark } = gameNamed(game);
    if (!fault || !moveMark || !start.position || start.stale || look.mode === "trying") return [];
    const { view } = start.position;
    const made: Mark = { ...moveMark(fault.move, view), colour: "red" };
    if (look.mode === "played") return look.step === 1 ? [made] : [];
    return look.step ? [] : [made, { ...moveMark(fault.best, view), colour: "green" }];
  }

  const board = {
    marks: shown.stale ? [] : marks(),
    legalMoves: isOpen ? shown.legalMoves : undefined,
    pendingMove: look.mode === "trying" ? shown.pendingMove : null,
    onMove,
  };
  return { look, setLook, before, line, shown, board };
}
