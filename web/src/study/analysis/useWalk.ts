/** Where the board stands in a tree, and the moves that are played into it. */

import { useMemo, useRef, useState } from "preact/hooks";
import { fetchPosition, usePosition } from "../positions";
import {
  type Chapter,
  lineAfter,
  type MoveNode,
  movesOf,
  nodeAlong,
  type Played,
  pathTo,
  treeOf,
  withLine,
} from "./tree";

export type Walk = ReturnType<typeof useWalk>;

/** The place is kept as moves, so when its node is deleted the board stands at the nearest one left. */
export function useWalk(chapter: Chapter, onNodes: (nodes: MoveNode[]) => void, startAt: number) {
  const { game, options, nodes } = chapter;
  const tree = useMemo(() => treeOf(nodes), [nodes]);
  const movesTo = (id: number) => movesOf(pathTo(tree, id));
  // While `adding`, the last of the moves wait for their notation before they join the tree.
  const [wanted, setWanted] = useState(() => ({ moves: movesTo(startAt), adding: false }));
  const [refusal, setRefusal] = useState<string>();
  const node = useMemo(() => nodeAlong(tree, wanted.moves), [tree, wanted]);
  const moves = useMemo(() => movesTo(node.id), [node]);
  const ahead = lineAfter(tree, node.id);
  const shown = usePosition(
    game,
    options,
    wanted.adding ? wanted.moves : moves,
    wanted.adding ? [] : movesOf(ahead),
  );
  const latest = useRef({ nodes, onNodes });
  latest.current = { nodes, onNodes };

  function goTo(id: number) {
    setRefusal(undefined);
    setWanted({ moves: movesTo(id), adding: false });
  }

  async function playedAlong(line: string[]): Promise<Played[]> {
    const played = [];
    let before = await fetchPosition(game, options, moves, line);
    for (const [index, move] of line.entries()) {
      const after = await fetchPosition(game, options, [...moves, ...line.slice(0, index + 1)]);
      played.push({ move, notation: after.notation, seat: before.turn });
      before = after;
    }
    return played;
  }

  /** Plays moves from here, and goes to the last. */
  async function play(line: string[]) {
    const asked = { moves: [...moves, ...line], adding: true };
    setRefusal(undefined);
    setWanted(asked);
    try {
      const played = await playedAlong(line);
      const { nodes, onNodes } = latest.current;
      const grown = nodes.some(({ id }) => id === node.id) ? withLine(nodes, node.id, played) : nodes;
      if (grown !== nodes) onNodes(grown);
    } catch (error) {
      setRefusal((error as Error).message);
    }
    setWanted((now) => (now === asked ? { ...asked, adding: false } : now));
  }

  return { tree, node, moves, ahead, shown, refusal, goTo, play };
}
