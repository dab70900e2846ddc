/** Lists the club's players, and lets the organiser reset, cancel, ban or restore one. */

import { useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import { t } from "../../text";
import { Pager } from "../../ui/buttons";
import { Alert } from "../../ui/errors";
import { Form } from "../../ui/forms";
import { Modal, Panel } from "../../ui/frames";
import { PlayerName } from "../players";
import { type Account, type Card, fetchAccounts, fetchGuestsHere, resetPassword, setStatus } from "./api";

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
        <span class="muted small">
          {account.organiser
            ? t("members.organiser")
            : account.status !== "active" && t(`members.status.${account.status}`)}
        </span>
      </div>
      {!account.organiser && (
        <button
          type="button"
          class="button"
          aria-label={t("members.manage_named", { name: account.player.name })}
          onClick={() => setManaged(account)}
        >
          {t("members.manage")}
        </button>
      )}
    </li>
  );

  return (
    <Panel title={t("members.players")}>
      <label class="field">
        {t("members.find_a_player")}
        <input
          type="search"
          maxLength={30}
          value={search}
          onInput={(event) => setQuery({ search: event.currentTarget.value, page: 1 })}
        />
      </label>
      <Alert message={error} />
      <p class="muted" role="status">
        {value?.accounts.length === 0 && t("members.no_account_has_such_name")}
      </p>
      <ul class="entries">{value?.accounts.map(row)}</ul>
      <Pager
        label={t("members.pages_of_players")}
        page={page}
        more={value?.more}
        onTurn={(page) => setQuery({ search, page })}
      />
      {guests.length > 0 && <h3>{t("members.guests_who_are_here")}</h3>}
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
            <Form submitLabel={t("members.reset_password")} tone="plain" onSubmit={reset}>
              <p>{t("members.about_resetting")}</p>
            </Form>
            <Form submitLabel={t("members.cancel_account")} tone="plain" onSubmit={make("cancelled")}>
              <p>{t("members.about_cancelling")}</p>
            </Form>
          </>
        )}
        {status === "active" ? (
          <Form submitLabel={t("members.ban")} tone="danger" onSubmit={make("banned")}>
            <p>{player.kind === "guest" ? t("members.about_banning_guest") : t("members.about_banning")}</p>
          </Form>
        ) : (
          <Form submitLabel={t("members.restore")} onSubmit={make("active")}>
            <p>{t("members.about_restoring", { status })}</p>
          </Form>
        )}
      </div>
    </Modal>
  );
}
