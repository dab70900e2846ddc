/** One go at a puzzle: sends each move to be judged, and plays out what comes back. */

import { useEffect, useState } from "preact/hooks";
import type { Position } from "../positions";
import { attempt, giveUp, type Judged, type Posed } from "./api";

/** Long enough to see one move before the next is made. */
const BEAT_MS = 650;

function lastOf(positions: Position[]): Position {
  return positions[positions.length - 1] as Position;
}

export function useAttempt(puzzle: Posed, onJudged: (judged: Judged) => void) {
  const start = lastOf(puzzle.positions);
  // The first is on the board, and the rest follow by themselves.
  const [reel, setReel] = useState<Position[]>(puzzle.positions);
  const [right, setRight] = useState<string[]>([]);
  const [judged, setJudged] = useState<Judged>();
  const [waiting, setWaiting] = useState<{ move: string | null }>();
  const [error, setError] = useState<string>();
  const isOver = Boolean(judged?.origin);
  const isBusy = Boolean(waiting) || reel.length > 1;

  useEffect(() => {
    if (reel.length === 1) return;
    const timer = setTimeout(() => setReel(reel.slice(1)), BEAT_MS);
    return () => clearTimeout(timer);
  }, [reel]);

  /** With no move it gives up. Says whether the server took it. */
  async function send(move: string | null): Promise<boolean> {
    if (isOver || waiting) return false;
    setWaiting({ move });
    setError(undefined);
    try {
      const answer = await (move === null ? giveUp(puzzle.id) : attempt(puzzle.id, [...right, move]));
      const fresh = answer.positions.slice(2 * right.length);
      if (answer.result === "wrong") setReel([...fresh, lastOf(reel)]);
      else setReel(move === null ? [lastOf(reel), ...fresh] : fresh);
      if (move !== null && answer.result === "go_on") setRight([...right, move]);
      setJudged(answer);
      onJudged(answer);
      return true;
    } catch (refusal) {
      setError((refusal as Error).message);
      return false;
    } finally {
      setWaiting(undefined);
    }
  }

  const position = reel[0] as Position;
  return {
    start,
    position,
    isBusy,
    legalMoves: isOver || isBusy ? undefined : position.legal_moves,
    // A typed move may be in any spelling, which a board cannot draw.
    pendingMove: position.legal_moves.find((move) => move === waiting?.move),
    judged,
    error,
    send,
    show: (chosen: Position) => setReel([chosen]),
  };
}
