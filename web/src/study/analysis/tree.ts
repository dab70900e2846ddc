/** Pure functions on a chapter's nodes: a flat list with parents first, and each main line before its siblings. */

import type { Schemas } from "../../api/types";

export type Chapter = Schemas["Chapter"];
export type MoveNode = Schemas["Node"];
export type Notes = Pick<MoveNode, "comment" | "signs" | "marks">;
export type Played = Pick<MoveNode, "move" | "notation" | "seat">;

const NO_NOTES: Notes = { comment: "", signs: [], marks: [] };

export const ROOT: MoveNode = { id: 0, parent: null, move: null, notation: null, seat: null, ...NO_NOTES };

/** The nodes, arranged for walking. */
export interface Tree {
  byId: Map<number | null, MoveNode>;
  /** The main continuation comes first. */
  childrenOf(id: number | null): MoveNode[];
}

export function treeOf(nodes: MoveNode[]): Tree {
  const children = new Map<number | null, MoveNode[]>();
  for (const node of nodes) children.set(node.parent, [...(children.get(node.parent) ?? []), node]);
  return { byId: new Map(nodes.map((node) => [node.id, node])), childrenOf: (id) => children.get(id) ?? [] };
}

/** The moves that lead to a node, ending with its own. */
export function pathTo({ byId }: Tree, id: number): MoveNode[] {
  const path = [];
  for (let node = byId.get(id); node?.move; node = byId.get(node.parent)) path.push(node);
  return path.reverse();
}

/** The main line from a node on, without it. */
export function lineAfter({ childrenOf }: Tree, id: number): MoveNode[] {
  const line = [];
  for (let [node] = childrenOf(id); node; [node] = childrenOf(node.id)) line.push(node);
  return line;
}

export function movesOf(line: MoveNode[]): string[] {
  return line.map(({ move }) => move as string);
}

/** The furthest node that the moves lead to from the root. */
export function nodeAlong({ byId, childrenOf }: Tree, moves: string[]): MoveNode {
  let node = byId.get(ROOT.id) as MoveNode;
  for (const move of moves) {
    const next = childrenOf(node.id).find((child) => child.move === move);
    if (!next) break;
    node = next;
  }
  return node;
}

/** The moves on the way to a node that each leave a main line, nearest last. */
export function branchesTo(tree: Tree, id: number): MoveNode[] {
  return pathTo(tree, id).filter((node) => tree.childrenOf(node.parent)[0] !== node);
}

/** The number that each move is written with. A round begins when the turn comes back round the seats. */
export function numbered(nodes: MoveNode[], firstNumber: number): Map<number | null, number> {
  const seats = new Map<number | null, number | null>(nodes.map(({ id, seat }) => [id, seat]));
  const numbers = new Map<number | null, number>();
  for (const { id, parent, seat } of nodes) {
    const beginsRound = (seat ?? 0) <= (seats.get(parent) ?? -1);
    numbers.set(id, (numbers.get(parent) ?? firstNumber) + Number(beginsRound));
  }
  return numbers;
}

/** Adds whatever is new of a line that follows a node. If nothing is, the very same list comes back. */
export function withLine(nodes: MoveNode[], after: number, line: Played[]): MoveNode[] {
  const [played, ...rest] = line;
  if (!played) return nodes;
  const known = nodes.find(({ parent, move }) => parent === after && move === played.move);
  if (known) return withLine(nodes, known.id, rest);
  const id = nodes.reduce((highest, node) => Math.max(highest, node.id), 0) + 1;
  return withLine([...nodes, { id, parent: after, ...played, ...NO_NOTES }], id, rest);
}

export function annotated(nodes: MoveNode[], id: number, notes: Partial<Notes>): MoveNode[] {
  return nodes.map((node) => (node.id === id ? { ...node, ...notes } : node));
}

/** Without a node and all that follows it. */
export function without(nodes: MoveNode[], id: number): MoveNode[] {
  const gone = new Set<number | null>([id]);
  for (const node of nodes) if (gone.has(node.parent)) gone.add(node.id);
  return nodes.filter((node) => !gone.has(node.id));
}

/** The variation that holds a node takes the place of the line that it left. */
export function promoted(nodes: MoveNode[], id: number): MoveNode[] {
  return branchesTo(treeOf(nodes), id).slice(-1).reduce(putFirst, nodes);
}

export function madeMain(nodes: MoveNode[], id: number): MoveNode[] {
  return branchesTo(treeOf(nodes), id).reduce(putFirst, nodes);
}

function putFirst(nodes: MoveNode[], branch: MoveNode): MoveNode[] {
  const others = nodes.filter((node) => node !== branch);
  const eldest = others.findIndex(({ parent }) => parent === branch.parent);
  return [...others.slice(0, eldest), branch, ...others.slice(eldest)];
}
