/** A game's board away from any table: no premoves, and whoever is to move may. */

import { useState } from "preact/hooks";
import { gameNamed } from "../games/catalogue";
import type { BoardProps } from "../games/game";

type Optional =
  "viewpoint" | "legalMoves" | "pendingMove" | "hint" | "onMove" | "marks" | "onMarks" | "drawing";

interface Props extends Partial<Pick<BoardProps<unknown>, Optional>> {
  /** The server's name for it. */
  game: string;
  position: { view: unknown; turn: number };
  /** Where the board's own controls go. By default they come below it. */
  dock?: HTMLElement | null;
}

const NO_MOVES: string[] = [];
const ignore = () => {};

/** It fills its parent's width. Without `legalMoves` it is only to be looked at. */
export function PlainBoard({ game, position, dock, ...given }: Props) {
  const { Board } = gameNamed(game);
  const [below, setBelow] = useState<HTMLElement | null>(null);
  const legalMoves = given.legalMoves ?? NO_MOVES;
  return (
    <>
      <Board
        {...given}
        view={position.view}
        viewpoint={given.viewpoint ?? 0}
        seat={legalMoves.length || given.pendingMove || given.hint ? position.turn : null}
        legalMoves={legalMoves}
        pendingMove={given.pendingMove ?? null}
        onMove={given.onMove ?? ignore}
        mayPremove={false}
        premove={null}
        onPremove={ignore}
        hint={given.hint ?? null}
        dock={dock ?? below}
      />
      {dock === undefined && <div ref={setBelow} class="dock" />}
    </>
  );
}
