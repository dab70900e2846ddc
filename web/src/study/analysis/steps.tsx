/** Walking a tree by buttons, keys and the wheel, and saying where one is. */

import type { ComponentChildren, RefObject } from "preact";
import { seatName } from "../../games/catalogue";
import type { Game } from "../../games/game";
import { MoveText } from "../../games/MoveText";
import { facts, lookUp, t } from "../../text";
import { IconButton } from "../../ui/buttons";
import { useKeys } from "../../ui/keyboard";
import { useWheel } from "../../ui/wheel";
import type { Position } from "../positions";
import type { Writer } from "./MoveTree";
import { type MoveNode, ROOT } from "./tree";
import type { Walk } from "./useWalk";

interface StepsProps {
  walk: Walk;
  /** The wheel steps while it is over this. */
  stage: RefObject<HTMLElement | null>;
  onFlip?(): void;
  /** More buttons for the row. */
  children: ComponentChildren;
}

/** Up and down go among the moves that were tried in place of this one. */
export function Steps({ walk: { tree, node, ahead, goTo }, stage, onFlip, children }: StepsProps) {
  const toward = (target?: MoveNode) => (target && target !== node ? () => goTo(target.id) : undefined);
  const siblings = tree.childrenOf(node.parent);
  const beside = (step: number) => toward(siblings.at((siblings.indexOf(node) + step) % siblings.length));
  const first = toward(tree.byId.get(ROOT.id));
  const previous = toward(tree.byId.get(node.parent));
  const next = toward(ahead[0]);
  const last = toward(ahead.at(-1));
  useKeys({
    Home: first,
    ArrowLeft: previous,
    ArrowRight: next,
    End: last,
    ArrowUp: beside(-1),
    ArrowDown: beside(1),
    f: onFlip,
  });
  useWheel(stage, previous, next);
  const step = (icon: "first" | "previous" | "next" | "last", label: string, go?: () => void) => (
    <IconButton icon={icon} label={label} disabled={!go} onClick={() => go?.()} />
  );
  return (
    <nav class="steps" aria-label={t("history.step_through_the_game")}>
      {step("first", t("history.start"), first)}
      {step("previous", t("history.previous_move"), previous)}
      {step("next", t("history.next_move"), next)}
      {step("last", t("analysis.end_of_line"), last)}
      {onFlip && <IconButton icon="flip" label={t("history.flip_board")} onClick={onFlip} />}
      {children}
    </nav>
  );
}

/** The move just made, and either the choice of moves that follow or how the game stands. */
export function Here({ game, walk, write }: { game: Game; walk: Walk; write: Writer }) {
  const { tree, node, shown, goTo } = walk;
  const choices = tree.childrenOf(node.id);
  return (
    <div class="here">
      <strong aria-live="polite">
        {node.move ? <MoveText text={write(node, true)} /> : t("history.start")}
      </strong>
      {choices.length > 1 ? (
        <nav aria-label={t("analysis.next_moves")}>
          {choices.map((choice) => (
            <button key={choice.id} type="button" onClick={() => goTo(choice.id)}>
              <MoveText text={choice.notation} />
            </button>
          ))}
        </nav>
      ) : (
        <span class="muted">{shown.position && standing(game, shown.position)}</span>
      )}
    </div>
  );
}

function standing(game: Game, { outcome, turn, view }: Position): string {
  if (!outcome) return facts(t("table.to_move", { name: seatName(game, turn) }), game.warning?.(view));
  const { winner, reason } = outcome;
  const result = winner === null ? t("table.draw") : t("table.won", { name: seatName(game, winner) });
  return facts(result, lookUp(`ending.${reason}`));
}
