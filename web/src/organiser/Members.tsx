import { useState } from "preact/hooks";
import { type Account, type Card, fetchAccounts, fetchGuestsHere } from "../api/organiser";
import { Alert } from "../ui/Alert";
import { Pager } from "../ui/Pager";
import { Panel } from "../ui/Panel";
import { PlayerName } from "../ui/PlayerName";
import { useFetched } from "../ui/useFetched";
import { Manage } from "./Manage";

const STATES = { active: "", closed: "Closed by its owner", cancelled: "Cancelled", banned: "Banned" };

interface Props {
  changes: number;
  onChange(): void;
  onCard(card: Card): void;
}

export function Members({ changes, onChange, onCard }: Props) {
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
