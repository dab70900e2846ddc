/** The buttons for what a player may do besides moving. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command, OfferType, Table } from "../api/types";
import { useIsOff } from "../lessons/LessonNotice";
import { tablePath } from "../links";
import { t } from "../text";
import { WaryButton } from "../ui/WaryButton";
import type { Hint } from "./moves";
import type { Connection, Leaving } from "./useTable";

interface Props {
  table: Table;
  actor: Actor;
  hint: Hint;
  /** Whether the player has left a game that the others play on. */
  out: boolean;
}

/** What may be done besides moving and answering. */
export function Controls({ table, actor, hint, out }: Props) {
  const [resigning, setResigning] = useState(false);
  const mayResign = actor.allowed.includes("resign");
  const hintsAreOff = useIsOff("computer");
  const rematchIsOff = useIsOff(table.hints ? "computer" : "lobby");
  useLayoutEffect(() => setResigning(false), [mayResign, actor.leaving]);
  if (actor.leaving) return <p class="leaving muted">{t("controls.leaving", { type: actor.leaving })}</p>;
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
        ? mayResign &&
          !hintsAreOff && (
            <button type="button" class="button" disabled={!hint.ask} onClick={hint.ask}>
              {t("controls.hint")}
            </button>
          )
        : offer("draw")}
      <CommandButton actor={actor} type="abort">
        {t("controls.abort")}
      </CommandButton>
      {mayResign && (
        <button type="button" class="button" onClick={() => setResigning(true)}>
          {t("controls.resign")}
        </button>
      )}
      {(table.status === "over" || out) && !table.tournament && (
        <a class="button" href="/">
          {t("controls.new_game")}
        </a>
      )}
      {/* Last, since "Yes, resign" comes first in this row. */}
      {!rematchIsOff && offer("rematch", "primary")}
      {table.rematch && (
        <a class="button primary" href={tablePath(table.rematch)}>
          {t("controls.go_to_the_rematch")}
        </a>
      )}
    </div>
  );
}

const GIFT_S = 15;

/** A second tap before the first is answered asks for the same total, and so gives nothing more. */
export function GiveTime({ table, seat, act }: { table: Table; seat: number; act: Connection["act"] }) {
  if (!table.most_given_s || table.hints) return null;
  const total_s = (table.given_s[seat] ?? 0) + GIFT_S;
  return (
    <button
      type="button"
      class="give-time"
      disabled={total_s > table.most_given_s}
      onClick={() => act({ type: "give_time", total_s })}
    >
      {t("controls.give_time", { seconds: GIFT_S })}
    </button>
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
  leaving?: Leaving;
  send(type: Command): void;
}

export function actorAt(table: Table, seat: number | null, { act, leave, leaving }: Connection): Actor {
  return {
    seated: seat !== null,
    allowed: (seat !== null && table.allowed[seat]) || [],
    leaving,
    send(type) {
      if (seat !== null && (type === "resign" || type === "abort")) leave(type, seat);
      // Should it arrive late, a takeback must not undo some other move.
      else act({ type, version: type.endsWith("takeback") ? table.version : undefined });
    },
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
    <WaryButton tone={tone} onClick={() => actor.send(type)}>
      {children}
    </WaryButton>
  );
}
