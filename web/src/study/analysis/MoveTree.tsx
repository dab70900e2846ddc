/** Writes out a tree of moves as a book does: each variation and comment where it arises. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { gameNamed } from "../../games/catalogue";
import { MoveText } from "../../games/MoveText";
import { t } from "../../text";
import { written } from "./signs";
import { type Chapter, type MoveNode, numbered, ROOT } from "./tree";
import type { Walk } from "./useWalk";

/** Writes a move with its signs. It has its number if it begins a round, or if asked. */
export type Writer = (node: MoveNode, alone?: boolean) => string;

export function useWriter({ game, options, nodes }: Chapter): Writer {
  const first = gameNamed(game).firstMoveNumber?.(options) ?? 1;
  const numbers = useMemo(() => numbered(nodes, first), [nodes, first]);
  return ({ id, seat, notation, signs }, alone) => {
    const number = seat === 0 ? `${numbers.get(id)}. ` : alone ? `${numbers.get(id)}… ` : "";
    return number + notation + written(signs);
  };
}

/** One stop for the Tab key, however large the tree. The arrow keys do the rest. */
export function MoveTree({ walk: { tree, node: current, goTo }, write }: { walk: Walk; write: Writer }) {
  const element = useRef<HTMLElement>(null);
  const root = tree.byId.get(ROOT.id) as MoveNode;
  const tabStop = current === root ? tree.childrenOf(root.id)[0] : current;

  // scrollIntoView would also scroll the page, and on a phone take the board out of sight.
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    const button = box.querySelector<HTMLElement>("[aria-current=true]");
    const top = button?.offsetTop ?? 0;
    const isInSight =
      top >= box.scrollTop && top + (button?.offsetHeight ?? 0) <= box.scrollTop + box.clientHeight;
    if (!isInSight) box.scrollTo({ top: top - box.clientHeight / 3 });
    if (box.contains(document.activeElement)) button?.focus({ preventScroll: true });
  }, [current.id]);

  function line(first?: MoveNode): ComponentChildren[] {
    const parts = [];
    let resumes = true;
    for (let node = first; node; node = tree.childrenOf(node.id)[0]) {
      const { id } = node;
      const [main, ...others] = tree.childrenOf(node.parent);
      const variations = main === node ? others : [];
      parts.push(
        remark(node, "preface"),
        <button
          key={id}
          type="button"
          data-sign={node.signs[0]}
          aria-current={node === current}
          tabIndex={node === tabStop ? 0 : -1}
          onClick={() => goTo(id)}
        >
          <MoveText text={write(node, resumes)} />
        </button>,
        remark(node, "comment"),
        ...variations.map((variation) => (
          // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form
          <div
            key={`line-${variation.id}`}
            class="variation"
            role="group"
            aria-label={t("analysis.variation")}
          >
            {line(variation)}
          </div>
        )),
      );
      resumes = Boolean(node.comment) || variations.length > 0;
    }
    return parts;
  }

  return (
    <section
      ref={element}
      class="move-tree"
      aria-label={t("history.moves")}
      tabIndex={tabStop ? undefined : 0}
    >
      {remark(root, "comment")}
      {line(tree.childrenOf(root.id)[0])}
      {!tabStop && <p class="muted small">{t("analysis.make_a_move")}</p>}
    </section>
  );
}

function remark(node: MoveNode, kind: "preface" | "comment") {
  return (
    node[kind] && (
      <span key={`${kind}-${node.id}`} class="comment" dir="auto">
        {node[kind]}
      </span>
    )
  );
}
