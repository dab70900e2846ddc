/** What the engine thinks of a position, asked for with more effort each time so that the lines deepen. */

import { useEffect, useState } from "preact/hooks";
import { Refused, request } from "../../api/http";
import type { Options, Schemas } from "../../api/types";

export type EngineLine = Schemas["AnalysedLine"];

export interface Analysis {
  /** Best first, with scores for `turn`. Empty until the first answer, and in a finished game. */
  lines: EngineLine[];
  turn: number;
  seats: number;
  /** Whether a first or a deeper answer is on its way. */
  thinking: boolean;
  /** Why there are no lines for now. It goes on asking. */
  refusal?: string;
}

const MOST_EFFORT = 4;
/** Someone who is stepping through a game asks nothing about the positions that they pass. */
const SETTLE_MS = 150;
const RETRY_MS = 5000;
const NOTHING = { lines: [], turn: 0, seats: 2 };

export function useAnalysis(game: string, options: Options, moves: string[], on: boolean): Analysis {
  const key = JSON.stringify([game, options, moves, on]);
  const [known, setKnown] = useState<Analysis & { key: string }>();

  useEffect(() => {
    if (!on) return;
    const leaving = new AbortController();
    let timer = setTimeout(() => ask(1, []), SETTLE_MS);

    async function ask(effort: number, earlier: EngineLine[]) {
      try {
        const body = { game, options, moves, effort };
        const reply = await request<Schemas["Analysis"]>(
          "POST",
          "/analysis",
          body,
          undefined,
          leaving.signal,
        );
        if (leaving.signal.aborted) return;
        // A busy server shortens its searches, so a later answer may be the shallower.
        const lines = depthOf(reply.lines) < depthOf(earlier) ? earlier : reply.lines;
        const thinking = effort < MOST_EFFORT && !lines.every((line) => line.exact);
        setKnown({ key, ...reply, lines, thinking });
        if (thinking) ask(effort + 1, lines);
      } catch (error) {
        if (leaving.signal.aborted) return;
        const isBarred = error instanceof Refused && ["fair_play", "forbidden"].includes(error.code);
        const kept = isBarred ? [] : earlier;
        if (!kept.length) setKnown({ key, ...NOTHING, thinking: false, refusal: (error as Error).message });
        timer = setTimeout(() => ask(kept.length ? effort : 1, kept), RETRY_MS);
      }
    }

    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [key]);

  return known?.key === key ? known : { ...NOTHING, thinking: on };
}

function depthOf([best]: EngineLine[]): number {
  return best?.exact ? Number.POSITIVE_INFINITY : (best?.depth ?? 0);
}
