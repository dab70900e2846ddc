/** Does one thing to each of the selected accounts in turn. */

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../text";
import { formatAnd, isolate } from "../../text/format";
import { Form, Select } from "../../ui/forms";
import { Modal } from "../../ui/frames";
import {
  type Account,
  type Card,
  erase,
  type Group,
  joinGroup,
  leaveGroup,
  resetPassword,
  setStatus,
} from "./api";
import { useLeaveWarning } from "./Cards";
import { optionsOf, useDesk } from "./desk";
import { Erase, Remedies } from "./Remedies";

const MOST_NAMED = 8;

type Change = (id: string, account: Account) => Promise<unknown>;

const isCancellable = ({ status }: Account) => status === "active";
const isRestorable = ({ status }: Account) => status === "cancelled" || status === "closed";

interface ManageManyProps {
  accounts: Account[];
  /** The group in which they were selected. */
  group?: Group;
  onDone(account: Account): void;
  onClose(): void;
}

export function ManageMany({ accounts, group, onDone, onClose }: ManageManyProps) {
  const { me, groups, changed, showCards } = useDesk();
  const { working, each } = useBatch(accounts, onDone);
  const others = groups.filter(({ id }) => id !== group?.id);
  const count = accounts.length;
  const names = formatAnd(accounts.slice(0, MOST_NAMED).map(({ player }) => isolate(player.name)));
  const toEach = (change: Change) => each(change).finally(changed).then(onClose);

  async function reset() {
    const cards: Card[] = [];
    await each(async (id) => cards.push(await resetPassword(id))).finally(() => showCards(cards));
    onClose();
  }

  async function move(id: string, to: string) {
    await joinGroup(to, "members", id);
    if (group) await leaveGroup(group.id, "members", id);
  }

  return (
    <Modal title={t("desk.selected", { count })} onClose={onClose}>
      <Remedies>
        <p role="status">{working ? t("desk.left_to_do", { count }) : count <= MOST_NAMED && names}</p>
        <fieldset class="stack" disabled={working}>
          <Form submitLabel={t("desk.reset_and_print")} tone="plain" onSubmit={reset}>
            <p>{t("desk.about_printing")}</p>
          </Form>
          {me.organiser && others.length > 0 && (
            <Form
              submitLabel={t(group ? "desk.move" : "desk.add_to_group")}
              tone="plain"
              onSubmit={(field) => toEach((id) => move(id, field("to")))}
            >
              <Select
                label={group ? t("desk.move_from", { name: isolate(group.name) }) : t("groups.group")}
                name="to"
                options={optionsOf(others)}
              />
            </Form>
          )}
          {group && (
            <Form
              submitLabel={t("desk.take_out")}
              tone="plain"
              onSubmit={() => toEach((id) => leaveGroup(group.id, "members", id))}
            >
              <p>{t("desk.about_taking_out", { name: isolate(group.name) })}</p>
            </Form>
          )}
          {me.organiser && accounts.some(isCancellable) && (
            <Form
              submitLabel={t("desk.cancel_accounts")}
              tone="plain"
              onSubmit={() =>
                toEach(async (id, account) => isCancellable(account) && setStatus(id, "cancelled"))
              }
            >
              <p>{t("members.about_cancelling")}</p>
            </Form>
          )}
          {me.organiser && accounts.some(isRestorable) && (
            <Form
              submitLabel={t("desk.restore_accounts")}
              tone="plain"
              onSubmit={() => toEach(async (id, account) => isRestorable(account) && setStatus(id, "active"))}
            >
              <p>{t("desk.about_restoring")}</p>
            </Form>
          )}
          {me.organiser && <Erase count={count} onErase={() => toEach(erase)} />}
        </fieldset>
      </Remedies>
    </Modal>
  );
}

/** A refusal stops it, as does closing the dialog. Those who are left stay selected, so it can be taken up again. */
function useBatch(accounts: Account[], onDone: (account: Account) => void) {
  const [working, setWorking] = useState(false);
  const isOpen = useRef(true);
  useLeaveWarning(working);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );

  async function each(change: Change) {
    setWorking(true);
    try {
      for (const account of accounts) {
        if (!isOpen.current) return;
        await change(account.player.id, account);
        onDone(account);
      }
    } finally {
      setWorking(false);
    }
  }

  return { working, each };
}
