/** The buttons for what a player may do besides moving. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command, OfferType, Table } from "../api/types";
import { tablePath } from "../links";
import { t } from "../text";
import type { Hint } from "./moves";
import type { Connection } from "./useTable";

/** What may be done besides moving and answering. */
export function Controls({ table, actor, hint }: { table: Table; actor: Actor; hint: Hint }) {
  const [resigning, setResigning] = useState(false);
  const mayResign = actor.allowed.includes("resign");
  useLayoutEffect(() => setResigning(false), [mayResign]);
  if (resigning) return <ResignCheck actor={actor} onCancel={() => setResigning(false)} />;

  function offer(type: OfferType, tone?: "primary") {
    // On a shared device an offer is granted at once, so its button has other words.
    const label = table.pass_and_play ? t("controls.agree", { type }) : t("controls.offer", { type });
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
        {t("controls.claim_draw")}
      </CommandButton>
      {offer("takeback")}
      {/* The computer never takes a draw, so a hint has that button's place. */}
      {table.hints
        ? mayResign && (
            <button type="button" class="button" disabled={!hint.ask} onClick={hint.ask}>
              {t("controls.hint")}
            </button>
          )
        : offer("draw")}
      {offer("rematch", "primary")}
      <CommandButton actor={actor} type="abort">
        {t("controls.abort")}
      </CommandButton>
      {mayResign && (
        <button type="button" class="button" onClick={() => setResigning(true)}>
          {t("controls.resign")}
        </button>
      )}
      {table.rematch && (
        <a class="button primary" href={tablePath(table.rematch)}>
          {t("controls.go_to_the_rematch")}
        </a>
      )}
      {table.status === "over" && (
        <a class="button" href="/">
          {t("controls.new_game")}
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
        {t("controls.yes_resign")}
      </CommandButton>
      <button ref={safeAnswer} type="button" class="button" onClick={onCancel}>
        {t("controls.keep_playing")}
      </button>
    </div>
  );
}

/** What this device may do. A spectator is allowed nothing. */
export interface Actor {
  seated: boolean;
  allowed: Command[];
  send(type: Command): void;
}

export function actorAt(table: Table, seat: number | null, act: Connection["act"]): Actor {
  return {
    seated: seat !== null,
    allowed: (seat !== null && table.allowed[seat]) || [],
    // Should it arrive late, a takeback must not undo some other move.
    send: (type) => act({ type, version: type.endsWith("takeback") ? table.version : undefined }),
  };
}

interface CommandButtonProps {
  actor: Actor;
  type: Command;
  tone?: "primary" | "danger";
  children: string;
}

/** It shows only while the server allows its action. */
export function CommandButton({ actor, type, tone, children }: CommandButtonProps) {
  if (!actor.allowed.includes(type)) return null;
  return (
    <button type="button" class={`button ${tone ?? ""}`} onClick={() => actor.send(type)}>
      {children}
    </button>
  );
}
