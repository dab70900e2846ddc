/** Lists the players whom the visitor manages, to pick one or select many. */

import { useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import { facts, t } from "../../text";
import { formatList, isolate } from "../../text/format";
import { Pager } from "../../ui/buttons";
import { Alert } from "../../ui/errors";
import { Switch } from "../../ui/forms";
import { Panel } from "../../ui/frames";
import { GroupChoice, GroupsContext } from "../GroupChoice";
import { PlayerName } from "../players";
import { type Account, type Filter, fetchAccounts, fetchEveryAccount, fetchGuestsHere, isStaff } from "./api";
import { useDesk } from "./desk";
import { ManageMany } from "./ManageMany";
import { ManageOne } from "./ManageOne";

export function Members() {
  const { me, groups, changes } = useDesk();
  const [{ page, ...asked }, setQuery] = useState({ search: "", group: "", staff: false, page: 1 });
  const group = groups.find(({ id }) => id === asked.group);
  const filter = { ...asked, group: group?.id ?? "" };
  const { value, error } = useFetched(
    () => fetchAccounts(filter, page),
    [...Object.values(filter), page, changes],
  );
  const guests = useFetched(async () => (me.organiser ? fetchGuestsHere() : []), [changes]).value ?? [];
  const [managed, setManaged] = useState<Account | "selected">();
  const selection = useSelection();
  const count = selection.accounts.length;
  const close = () => setManaged(undefined);
  const narrow = (change: Partial<Filter>) => setQuery({ ...filter, ...change, page: 1 });

  function chooseGroup(id: string) {
    selection.clear();
    narrow({ group: id });
  }

  /** It leaves the selection, whose copy of it may be about to go out of date. */
  function manage(account: Account) {
    selection.drop(account);
    setManaged(account);
  }

  const row = (account: Account) => (
    <MemberRow
      key={account.player.id}
      account={account}
      groupIds={value?.groups[account.player.id] ?? []}
      selected={selection.has(account)}
      onSelect={(on) => (on ? selection.add([account]) : selection.drop(account))}
      onManage={() => manage(account)}
    />
  );

  return (
    <Panel title={t("members.players")}>
      <label class="field">
        {t("members.find_a_player")}
        <input
          type="search"
          maxLength={30}
          value={filter.search}
          onInput={(event) => narrow({ search: event.currentTarget.value })}
        />
      </label>
      <GroupsContext.Provider value={groups}>
        <GroupChoice value={filter.group} onChange={chooseGroup} />
      </GroupsContext.Provider>
      {me.organiser && (
        <Switch label={t("desk.staff_only")} on={filter.staff} onChange={(staff) => narrow({ staff })} />
      )}
      <div class="buttons">
        {count > 0 && (
          <button type="button" class="button primary" onClick={() => setManaged("selected")}>
            {t("desk.manage_selected", { count })}
          </button>
        )}
        <button
          type="button"
          class="button"
          onClick={() => (count ? selection.clear() : selection.addAll(filter))}
        >
          {t(count ? "desk.select_none" : "desk.select_all")}
        </button>
      </div>
      <Alert message={error ?? selection.error} />
      <p class="muted" role="status">
        {value?.accounts.length === 0 &&
          t(filter.search ? "members.no_account_has_such_name" : "desk.nobody")}
      </p>
      <ul class="entries">{value?.accounts.map(row)}</ul>
      <Pager
        label={t("members.pages_of_players")}
        page={page}
        more={value?.more}
        onTurn={(page) => setQuery({ ...filter, page })}
      />
      {guests.length > 0 && <h3>{t("members.guests_who_are_here")}</h3>}
      <ul class="entries">
        {guests.map((player) => row({ player, status: "active", organiser: false, teacher: false }))}
      </ul>
      {managed === "selected" ? (
        <ManageMany accounts={selection.accounts} group={group} onDone={selection.drop} onClose={close} />
      ) : (
        managed && <ManageOne account={managed} onClose={close} />
      )}
    </Panel>
  );
}

/** Staff are managed one at a time, so that selecting everyone cannot shut them out. */
function isSelectable(account: Account): boolean {
  return !isStaff(account) && account.player.kind !== "guest";
}

/** It outlasts a search or a turn of the page. */
function useSelection() {
  const [selected, setSelected] = useState<Record<string, Account>>({});
  const [error, setError] = useState<string>();

  function add(accounts: Account[]) {
    const entries = accounts.filter(isSelectable).map((account) => [account.player.id, account]);
    setSelected((earlier) => ({ ...earlier, ...Object.fromEntries(entries) }));
    setError(undefined);
  }

  return {
    accounts: Object.values(selected),
    error,
    add,
    addAll: (filter: Filter) =>
      fetchEveryAccount(filter).then(add, (fault: Error) => setError(fault.message)),
    has: ({ player }: Account) => player.id in selected,
    drop: ({ player }: Account) => setSelected(({ [player.id]: _, ...rest }) => rest),
    clear: () => setSelected({}),
  };
}

interface MemberRowProps {
  account: Account;
  groupIds: string[];
  selected: boolean;
  onSelect(on: boolean): void;
  onManage(): void;
}

function MemberRow({ account, groupIds, selected, onSelect, onManage }: MemberRowProps) {
  const { player, status, organiser, teacher } = account;
  const theirs = useDesk().groups.filter(({ id }) => groupIds.includes(id));
  return (
    <li>
      <div class="member-summary">
        <label class="switch" hidden={!isSelectable(account)}>
          <input
            type="checkbox"
            aria-label={t("desk.select_named", { name: player.name })}
            checked={selected}
            onChange={() => onSelect(!selected)}
          />
        </label>
        <PlayerName player={player} />
        <span class="muted small">
          {facts(
            organiser ? t("members.organiser") : teacher && t("desk.role.teacher"),
            status !== "active" && t(`members.status.${status}`),
            formatList(theirs.map(({ name }) => isolate(name))),
          )}
        </span>
      </div>
      <button
        type="button"
        class="button"
        aria-label={t("members.manage_named", { name: player.name })}
        onClick={onManage}
      >
        {t("members.manage")}
      </button>
    </li>
  );
}
