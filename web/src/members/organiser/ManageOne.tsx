/** What the visitor may do to one player, each with what it would mean. */

import { t } from "../../text";
import { Form, Select } from "../../ui/forms";
import { Modal } from "../../ui/frames";
import {
  type Account,
  erase,
  exportPath,
  liftLock,
  type Role,
  rename,
  resetPassword,
  roleOf,
  setRole,
  setStatus,
} from "./api";
import { useDesk } from "./desk";
import { Erase, Remedies, Rename } from "./Remedies";

const ROLES: Role[] = ["member", "teacher", "organiser"];

export function ManageOne({ account, onClose }: { account: Account; onClose(): void }) {
  const { me, changed, showCards } = useDesk();
  const { player, status } = account;
  const finish = (change: Promise<unknown>) => change.then(changed).then(onClose);
  const reset = () =>
    resetPassword(player.id)
      .then((card) => showCards([card]))
      .then(onClose);
  const isGuest = player.kind === "guest";
  const isMe = player.id === me.player?.id;
  const signsIn = status === "active" && !isGuest && !isMe;
  const mayShutOut = me.organiser && !account.organiser;

  // Someone who changes their own role needs another desk, or none.
  const appoint = (role: Role) =>
    isMe ? setRole(player.id, role).then(() => location.reload()) : finish(setRole(player.id, role));

  return (
    <Modal title={player.name} onClose={onClose}>
      <Remedies>
        {signsIn && (
          <>
            <Form submitLabel={t("members.reset_password")} tone="plain" onSubmit={reset}>
              <p>{t("members.about_resetting")}</p>
            </Form>
            <Form submitLabel={t("desk.lift_lock")} tone="plain" onSubmit={() => finish(liftLock(player.id))}>
              <p>{t("desk.about_lifting")}</p>
            </Form>
          </>
        )}
        {!isGuest && (
          <Rename name={player.name} longest={30} onRename={(name) => finish(rename(player.id, name))} />
        )}
        {me.organiser && player.kind === "account" && (
          <Form
            submitLabel={t("desk.change_role")}
            tone="plain"
            onSubmit={(field) => appoint(field("role") as Role)}
          >
            <Select
              label={t("desk.role")}
              name="role"
              options={ROLES.map((role) => [role, t(`desk.role.${role}`)])}
              initial={roleOf(account)}
            />
          </Form>
        )}
        <a class="button" href={exportPath(player.id)} download>
          {t("desk.export")}
        </a>
        {mayShutOut && <StatusForms account={account} finish={finish} />}
        {mayShutOut && <Erase count={1} onErase={() => finish(erase(player.id))} />}
      </Remedies>
    </Modal>
  );
}

interface StatusFormsProps {
  account: Account;
  finish(change: Promise<unknown>): Promise<unknown>;
}

function StatusForms({ account: { player, status }, finish }: StatusFormsProps) {
  const make = (status: "active" | "cancelled" | "banned") => () => finish(setStatus(player.id, status));
  if (status !== "active")
    return (
      <Form submitLabel={t("members.restore")} onSubmit={make("active")}>
        <p>{t("members.about_restoring", { status })}</p>
      </Form>
    );
  return (
    <>
      {player.kind !== "guest" && (
        <Form submitLabel={t("members.cancel_account")} tone="plain" onSubmit={make("cancelled")}>
          <p>{t("members.about_cancelling")}</p>
        </Form>
      )}
      <Form submitLabel={t("members.ban")} tone="danger" onSubmit={make("banned")}>
        <p>{player.kind === "guest" ? t("members.about_banning_guest") : t("members.about_banning")}</p>
      </Form>
    </>
  );
}
