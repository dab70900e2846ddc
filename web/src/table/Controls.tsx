import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { OfferType, Table } from "../api/types";
import { tablePath } from "../links";
import { type Actor, CommandButton } from "./CommandButton";
import type { Hint } from "./useHint";

/** Each offer's button: between two devices, and on a shared one, where offers are granted at once. */
const OFFER_LABELS: Record<OfferType, [string, string]> = {
  takeback: ["Take back", "Undo"],
  draw: ["Offer draw", "Agree draw"],
  rematch: ["Rematch", "Play again"],
};

/** What may be done besides moving and answering. */
export function Controls({ table, actor, hint }: { table: Table; actor: Actor; hint: Hint }) {
  const [resigning, setResigning] = useState(false);
  const mayResign = actor.allowed.includes("resign");
  useLayoutEffect(() => setResigning(false), [mayResign]);
  if (resigning) return <ResignCheck actor={actor} onCancel={() => setResigning(false)} />;

  function offer(type: OfferType, tone?: "primary") {
    const label = OFFER_LABELS[type][table.pass_and_play ? 1 : 0];
    const standing = actor.seated && table.offers.some((offer) => offer.type === type);
    // It keeps its place while the offer stands, or a second tap would land on its neighbour.
    return standing ? (
      <button type="button" class="button" disabled>
        {label}
      </button>
    ) : (
      <CommandButton actor={actor} type={`offer_${type}`} tone={tone}>
        {label}
      </CommandButton>
    );
  }

  return (
    <div class="buttons">
      <CommandButton actor={actor} type="claim_draw" tone="primary">
        Claim draw
      </CommandButton>
      {offer("takeback")}
      {/* The computer never takes a draw, so a hint has that button's place. */}
      {table.hints
        ? mayResign && (
            <button type="button" class="button" disabled={!hint.ask} onClick={hint.ask}>
              Hint
            </button>
          )
        : offer("draw")}
      {offer("rematch", "primary")}
      <CommandButton actor={actor} type="abort">
        Abort
      </CommandButton>
      {mayResign && (
        <button type="button" class="button" onClick={() => setResigning(true)}>
          Resign
        </button>
      )}
      {table.rematch && (
        <a class="button primary" href={tablePath(table.rematch)}>
          Go to the rematch
        </a>
      )}
      {table.status === "over" && (
        <a class="button" href="/">
          New game
        </a>
      )}
    </div>
  );
}

/** Asked in place, so that the board stays in play. The safe answer is where a second tap on Resign would land. */
function ResignCheck({ actor, onCancel }: { actor: Actor; onCancel(): void }) {
  const safeAnswer = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => safeAnswer.current?.focus(), []);
  return (
    <div class="buttons">
      <CommandButton actor={actor} type="resign" tone="danger">
        Yes, resign
      </CommandButton>
      <button ref={safeAnswer} type="button" class="button" onClick={onCancel}>
        Keep playing
      </button>
    </div>
  );
}
