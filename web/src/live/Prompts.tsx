/** Puts the table's open questions to the player. */

import type { OfferType } from "../api/types";
import { sentences, t } from "../text";
import { type Actor, CommandButton } from "./Controls";
import { formatDuration, useCountdown } from "./countdown";
import type { Moves } from "./moves";
import type { LiveTable } from "./TableSocket";
import { nameAt, whoIsAwaited, whoOffered } from "./words";

interface Props {
  table: LiveTable;
  mySeat: number | null;
  actor: Actor;
}

/** What waits on somebody's answer: offers, a player who has left, a draw that a move could claim. */
export function Prompts({ moves, ...props }: Props & { moves: Moves }) {
  const { table, mySeat, actor } = props;
  return (
    <>
      {[...new Set(table.offers.map(({ type }) => type))].map((type) => (
        <Offer key={type} type={type} {...props} />
      ))}
      {table.claimable_in_ms.map(
        (waitMs, seat) =>
          waitMs !== null &&
          mySeat !== null &&
          seat !== mySeat && <Absence key={seat} seat={seat} waitMs={waitMs} {...props} />,
      )}
      {moves.canClaim && !actor.allowed.includes("claim_draw") && (
        <label class="prompt switch">
          <input
            type="checkbox"
            checked={moves.claiming}
            onChange={() => moves.setClaiming(!moves.claiming)}
          />
          {t("prompts.claim_with_move")}
        </label>
      )}
    </>
  );
}

function Offer({ table, mySeat, actor, type }: Props & { type: OfferType }) {
  const seats = table.offers.filter((offer) => offer.type === type).map(({ seat }) => seat);
  return (
    <div class="prompt question">
      <p>{sentences(whoOffered(table, type, seats, mySeat), whoIsAwaited(table, type, seats, mySeat))}</p>
      <div class="buttons">
        <CommandButton actor={actor} type={`accept_${type}`} tone="primary">
          {t("prompts.accept")}
        </CommandButton>
        <CommandButton actor={actor} type={`decline_${type}`}>
          {t("prompts.decline")}
        </CommandButton>
      </div>
    </div>
  );
}

function Absence({ table, actor, seat, waitMs }: Props & { seat: number; waitMs: number }) {
  const leftMs = useCountdown(waitMs, table.countsFromMs, true);
  const lastOpponent = table.seats.length - table.withdrawn.length === 2;
  const name = nameAt(table, seat);
  const wait = t(lastOpponent ? "prompts.claim_in" : "prompts.play_on_in", { time: formatDuration(leftMs) });
  return (
    <div class="prompt question">
      <p>{sentences(t("prompts.has_left", { name }), waitMs > 0 && wait)}</p>
      {waitMs === 0 && (
        <div class="buttons">
          <CommandButton actor={actor} type="claim_abandoned" tone="primary">
            {lastOpponent ? t("prompts.claim_the_game") : t("prompts.play_on")}
          </CommandButton>
        </div>
      )}
    </div>
  );
}
