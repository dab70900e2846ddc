import { useState } from "preact/hooks";
import type { Command, Table } from "../api/types";
import { Modal } from "../ui/Modal";
import { nameAt } from "../words";
import type { Moves } from "./useMoves";
import type { Connection } from "./useTable";

interface Props {
  table: Table;
  mySeat: number;
  moves: Moves;
  act: Connection["act"];
}

/** What a seated player can do besides moving. A button shows only if the server allows its action. */
export function Controls({ table, mySeat, moves, act }: Props) {
  const [confirming, setConfirming] = useState(false);
  const allowed = table.allowed[mySeat] ?? [];
  const offerers = table.offers.filter((offer) => offer.type === "draw").map((offer) => offer.seat);

  function button(type: Command, label: string, tone = "", onClick = (): unknown => act({ type })) {
    return (
      allowed.includes(type) && (
        <button type="button" class={`button ${tone}`} onClick={onClick}>
          {label}
        </button>
      )
    );
  }

  function resign() {
    setConfirming(false);
    act({ type: "resign" });
  }

  return (
    <>
      {offerers.length > 0 && (
        <div class="prompt offer">
          <p role="status">
            {offerers.map((seat) => (seat === mySeat ? "You" : nameAt(table, seat))).join(" and ")} offered a
            draw.
          </p>
          <div class="buttons">
            {button("accept_draw", "Accept", "primary")}
            {button("decline_draw", "Decline")}
          </div>
        </div>
      )}
      {moves.canClaim && !allowed.includes("claim_draw") && (
        <label class="prompt switch">
          <input
            type="checkbox"
            checked={moves.claiming}
            onChange={() => moves.setClaiming(!moves.claiming)}
          />
          Claim a draw with my next move
        </label>
      )}
      <div class="buttons">
        {button("claim_draw", "Claim draw", "primary")}
        {offerers.length === 0 && button("offer_draw", "Offer draw")}
        {button("abort", "Abort")}
        {button("resign", "Resign", "", () => setConfirming(true))}
      </div>
      {confirming && (
        <Modal title="Resign this game?" onClose={() => setConfirming(false)}>
          <div class="buttons">
            <button type="button" class="button" onClick={() => setConfirming(false)}>
              Keep playing
            </button>
            {button("resign", "Yes, resign", "danger", resign)}
          </div>
        </Modal>
      )}
    </>
  );
}
