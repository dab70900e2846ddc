/** Puts the table's open questions to the player. */

import type { OfferType } from "../api/types";
import { type Actor, CommandButton } from "./Controls";
import { formatDuration, useCountdown } from "./countdown";
import type { Moves } from "./moves";
import type { LiveTable } from "./TableSocket";
import { nameAt, whoOffered } from "./words";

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
          Claim a draw with my next move
        </label>
      )}
    </>
  );
}

function Offer({ table, mySeat, actor, type }: Props & { type: OfferType }) {
  const seats = table.offers.filter((offer) => offer.type === type).map(({ seat }) => seat);
  return (
    <div class="prompt question">
      <p>{whoOffered(table, type, seats, mySeat)}</p>
      <div class="buttons">
        <CommandButton actor={actor} type={`accept_${type}`} tone="primary">
          Accept
        </CommandButton>
        <CommandButton actor={actor} type={`decline_${type}`}>
          Decline
        </CommandButton>
      </div>
    </div>
  );
}

function Absence({ table, actor, seat, waitMs }: Props & { seat: number; waitMs: number }) {
  const leftMs = useCountdown(waitMs, table.countsFromMs, true);
  const lastOpponent = table.seats.length - table.withdrawn.length === 2;
  const claim = lastOpponent ? "claim the game" : "play on without them";
  return (
    <div class="prompt question">
      <p>
        {nameAt(table, seat)} has left.{waitMs > 0 && ` You can ${claim} in ${formatDuration(leftMs)}.`}
      </p>
      {waitMs === 0 && (
        <div class="buttons">
          <CommandButton actor={actor} type="claim_abandoned" tone="primary">
            {lastOpponent ? "Claim the game" : "Play on"}
          </CommandButton>
        </div>
      )}
    </div>
  );
}
