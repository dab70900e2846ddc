/** What a line of moves leads to, in any game. Only the server knows the rules, so its answers are kept. */

import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../api/http";
import type { Options, Schemas } from "../api/types";

export type Position = Schemas["LinePosition"];
type Positions = Schemas["LinePositions"];

/** How many positions on each side of the wanted one come with it. */
const REACH = 16;
const MAX_KEPT = 2000;

const kept = new Map<string, Position>();
const awaited = new Map<string, Promise<unknown>>();

const keyOf = (game: string, options: Options, moves: string[]) => JSON.stringify([game, options, moves]);

/** The options with nothing left to chance or to a default. Rejects if the game refuses them. */
export async function settleOptions(game: string, options: Options): Promise<Options> {
  return (await request<Positions>("POST", "/positions", { game, options })).options;
}

/** Fetches the positions along a line from that ply on, but for those at its start that are kept or on their way. */
function fetchAlong(game: string, options: Options, line: string[], from: number): void {
  const keys = [];
  for (let ply = from; ply <= line.length; ply++) {
    const key = keyOf(game, options, line.slice(0, ply));
    if (keys.length || !(kept.has(key) || awaited.has(key))) keys.push(key);
  }
  if (keys.length) keep(keys, { game, options, moves: line, from_ply: line.length + 1 - keys.length });
}

function keep(keys: string[], body: object): void {
  const answer = request<Positions>("POST", "/positions", body).then(({ positions }) => {
    for (const key of [...kept.keys()].slice(0, Math.max(0, kept.size - MAX_KEPT))) kept.delete(key);
    for (const [index, key] of keys.entries()) kept.set(key, positions[index] as Position);
  });
  for (const key of keys) awaited.set(key, answer);
  const forget = () => {
    for (const key of keys) awaited.delete(key);
  };
  answer.then(forget, forget);
}

/** `ahead` are the moves likely to follow. The options must be settled. */
export async function fetchPosition(
  game: string,
  options: Options,
  moves: string[],
  ahead: string[] = [],
): Promise<Position> {
  const key = keyOf(game, options, moves);
  const lacks = (line: string[]) => [kept, awaited].every((store) => !store.has(keyOf(game, options, line)));
  const behind = moves.slice(0, Math.max(0, moves.length - REACH / 2));
  if ([behind, moves, [...moves, ...ahead.slice(0, REACH / 2)]].some(lacks))
    fetchAlong(game, options, [...moves, ...ahead.slice(0, REACH)], Math.max(0, moves.length - REACH));
  if (!kept.has(key)) await awaited.get(key);
  return kept.get(key) as Position;
}

export interface Shown {
  /** The wanted position or, until that comes, the last one shown of this game. */
  position?: Position;
  /** Whether `position` is not yet the wanted one. */
  stale: boolean;
  /** Empty while it is stale. */
  legalMoves: string[];
  /** The move from `position` to the wanted one, for a board to show as made in the meantime. */
  pendingMove: string | null;
  error?: string;
  retry(): void;
}

const NO_MOVES: string[] = [];

/** A position that is kept shows in the same render. `ahead` and `options` are as for `fetchPosition`. */
export function usePosition(game: string, options: Options, moves: string[], ahead: string[] = []): Shown {
  const key = keyOf(game, options, moves);
  const start = keyOf(game, options, []);
  const last = useRef<{ start: string; key: string; position: Position }>(undefined);
  const [answered, setAnswered] = useState<{ key: string; error?: string }>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    fetchPosition(game, options, moves, ahead).then(
      () => wanted && setAnswered({ key }),
      (error: Error) => wanted && setAnswered({ key, error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [key, attempt]);

  const found = kept.get(key);
  if (found) last.current = { start, key, position: found };
  const shown = last.current?.start === start ? last.current : undefined;
  const stale = shown?.key !== key;
  const isOneBehind = stale && shown?.key === keyOf(game, options, moves.slice(0, -1));
  return {
    position: shown?.position,
    stale,
    legalMoves: (!stale && shown?.position.legal_moves) || NO_MOVES,
    pendingMove: (isOneBehind && moves.at(-1)) || null,
    error: stale && answered?.key === key ? answered.error : undefined,
    retry: () => setAttempt(attempt + 1),
  };
}
