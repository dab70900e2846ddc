/** Lists the club's players, and lets the organiser reset, cancel, ban or restore one. */

import { useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import { Pager } from "../../ui/buttons";
import { Alert } from "../../ui/errors";
import { Form } from "../../ui/forms";
import { Modal, Panel } from "../../ui/frames";
import { PlayerName } from "../players";
import { type Account, type Card, fetchAccounts, fetchGuestsHere, resetPassword, setStatus } from "./api";

const STATES = { active: "", closed: "Closed by its owner", cancelled: "Cancelled", banned: "Banned" };

interface MembersProps {
  changes: number;
  onChange(): void;
  onCard(card: Card): void;
}

export function Members({ changes, onChange, onCard }: MembersProps) {
  const [{ search, page }, setQuery] = useState({ search: "", page: 1 });
  const [managed, setManaged] = useState<Account>();
  const { value, error } = useFetched(() => fetchAccounts(search.trim(), page), [search, page, changes]);
  const guests = useFetched(() => fetchGuestsHere(), [changes]).value ?? [];

  const row = (account: Account) => (
    <li key={account.player.id}>
      <div>
        <PlayerName player={account.player} />
        <span class="muted small">{account.organiser ? "Organiser" : STATES[account.status]}</span>
      </div>
      {!account.organiser && (
        <button
          type="button"
          class="button"
          aria-label={`Manage ${account.player.name}`}
          onClick={() => setManaged(account)}
        >
          Manage
        </button>
      )}
    </li>
  );

  return (
    <Panel title="Players">
      <label class="field">
        Find a player
        <input
          type="search"
          maxLength={30}
          value={search}
          onInput={(event) => setQuery({ search: event.currentTarget.value, page: 1 })}
        />
      </label>
      <Alert message={error} />
      <p class="muted" role="status">
        {value?.accounts.length === 0 && "No account has such a name."}
      </p>
      <ul class="entries">{value?.accounts.map(row)}</ul>
      <Pager of="players" page={page} more={value?.more} onTurn={(page) => setQuery({ search, page })} />
      {guests.length > 0 && <h3>Guests who are here</h3>}
      <ul class="entries">{guests.map((player) => row({ player, status: "active", organiser: false }))}</ul>
      {managed && (
        <Manage account={managed} onCard={onCard} onChange={onChange} onClose={() => setManaged(undefined)} />
      )}
    </Panel>
  );
}

interface ManageProps {
  account: Account;
  onCard(card: Card): void;
  onChange(): void;
  onClose(): void;
}

/** What can be done to one player, each with what it would mean. */
function Manage({ account: { player, status }, onCard, onChange, onClose }: ManageProps) {
  const reset = () => resetPassword(player.id).then(onCard).then(onClose);
  const make = (status: "active" | "cancelled" | "banned") => () =>
    setStatus(player.id, status).then(onChange).then(onClose);
  return (
    <Modal title={player.name} onClose={onClose}>
      {/* The focus starts on no button, so that a second press of Enter does no harm. */}
      <div class="remedies stack" tabIndex={-1} autofocus>
        {status === "active" && player.kind !== "guest" && (
          <>
            <Form submitLabel="Reset password" tone="plain" onSubmit={reset}>
              <p>For a lost card. They are signed out everywhere, and you get a new card for them.</p>
            </Form>
            <Form submitLabel="Cancel account" tone="plain" onSubmit={make("cancelled")}>
              <p>For someone who has left. They forfeit any live games and cannot sign in until restored.</p>
            </Form>
          </>
        )}
        {status === "active" ? (
          <Form submitLabel="Ban" tone="danger" onSubmit={make("banned")}>
            <p>
              For bad behaviour. They are signed out at once and forfeit any live games.{" "}
              {player.kind === "guest"
                ? "While guests are allowed, they can come back as a new one."
                : "You can restore them later."}
            </p>
          </Form>
        ) : (
          <Form submitLabel="Restore" onSubmit={make("active")}>
            <p>This account is {status}. Once restored, it has its old password, games and ratings.</p>
          </Form>
        )}
      </div>
    </Modal>
  );
}
