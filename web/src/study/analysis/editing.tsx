/** Changing the move that the board stands at: its place in the tree, its comment and its signs. */

import { useState } from "preact/hooks";
import { MoveText } from "../../games/MoveText";
import { t } from "../../text";
import type { Writer } from "./MoveTree";
import { glyphOf, SIGN_GROUPS, withSignToggled } from "./signs";
import { branchesTo, type MoveNode, madeMain, type Notes, promoted, without } from "./tree";
import type { Walk } from "./useWalk";

interface LineToolsProps {
  nodes: MoveNode[];
  walk: Walk;
  write: Writer;
  onNodes(nodes: MoveNode[]): void;
}

/** A deletion can be undone until the tree next changes. */
export function LineTools({ nodes, walk: { tree, node }, write, onNodes }: LineToolsProps) {
  const [deletion, setDeletion] = useState<{ move: string; before: MoveNode[]; after: string }>();
  const isSideline = branchesTo(tree, node.id).length > 0;

  function remove() {
    const after = without(nodes, node.id);
    setDeletion({ move: write(node, true), before: nodes, after: JSON.stringify(after) });
    onNodes(after);
  }

  const tool = (label: string, enabled: boolean, use: () => void) => (
    <button type="button" aria-disabled={!enabled} onClick={() => enabled && use()}>
      {label}
    </button>
  );

  return (
    <>
      <div class="tool-row">
        {tool(t("analysis.promote"), isSideline, () => onNodes(promoted(nodes, node.id)))}
        {tool(t("analysis.make_main"), isSideline, () => onNodes(madeMain(nodes, node.id)))}
        {tool(t("analysis.delete"), node.move !== null, remove)}
      </div>
      <div role="status">
        {deletion && deletion.after === JSON.stringify(nodes) && (
          <p class="deleted">
            <MoveText text={t("analysis.deleted", { move: deletion.move })} />
            {tool(t("analysis.undo"), true, () => onNodes(deletion.before))}
          </p>
        )}
      </div>
    </>
  );
}

const MAX_COMMENT = 20_000;

export function NoteFields({ node, onNotes }: { node: MoveNode; onNotes(notes: Partial<Notes>): void }) {
  return (
    <div class="note-fields card">
      <label class="field">
        {t("analysis.comment")}
        <textarea
          dir="auto"
          maxLength={MAX_COMMENT}
          value={node.comment}
          onInput={(event) => onNotes({ comment: event.currentTarget.value })}
        />
      </label>
      {node.move && (
        <div class="signs">
          {SIGN_GROUPS.flat().map((sign) => (
            <button
              type="button"
              aria-label={t(`analysis.sign.${sign}`)}
              title={t(`analysis.sign.${sign}`)}
              aria-pressed={node.signs.includes(sign)}
              onClick={() => onNotes({ signs: withSignToggled(node.signs, sign) })}
            >
              {glyphOf(sign)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
