/** The page on which a player manages their own account. */

import { useState } from "preact/hooks";
import type { Me, Player } from "../api/types";
import { profilePath } from "../links";
import { linkTo, rich, t } from "../text";
import { Form } from "../ui/forms";
import { Modal, Panel, useTitle } from "../ui/frames";
import { changePassword, closeAccount } from "./api";
import { PasswordField } from "./fields";
import { PlayerName } from "./players";
import { Sessions } from "./Sessions";
import { Bots, Tokens } from "./tokens";

export function AccountPage({ me, player }: { me: Me; player: Player }) {
  const isStaff = me.organiser || me.teacher;
  useTitle(t("account.account"));
  return (
    <div class="page stack">
      <h1>{t("account.account")}</h1>
      <p class="muted">
        {rich("account.signed_in_as", {
          player: <PlayerName player={player} unlinked />,
          profile: linkTo(profilePath(player.name)),
        })}
      </p>
      <div class="panels">
        <div class="stack">
          {(isStaff || me.settings.own_passwords) && <Password name={player.name} />}
          <Sessions />
          <YourData />
          {(isStaff || me.settings.closing) && <CloseAccount />}
        </div>
        <div class="stack">
          <Tokens />
          {player.kind !== "bot" && <Bots mayMake={me.organiser || me.settings.sign_up} />}
        </div>
      </div>
    </div>
  );
}

function Password({ name }: { name: string }) {
  const [changed, setChanged] = useState(false);

  async function change(field: (name: string) => string) {
    setChanged(false);
    await changePassword(field("password"), field("new-password"));
    setChanged(true);
  }

  return (
    <Panel title={t("account.password")}>
      <Form submitLabel={t("account.change_password")} reusable onSubmit={change}>
        {/* Tells a password manager whose password this is. */}
        <input hidden autocomplete="username" defaultValue={name} />
        <PasswordField which="current" />
        <PasswordField which="new" isNew />
      </Form>
      <p role="status">{changed && t("account.your_password_is_changed")}</p>
    </Panel>
  );
}

function YourData() {
  return (
    <Panel title={t("account.your_data")}>
      <p class="muted small">{t("account.about_your_data")}</p>
      <a class="button" href="/v1/me/export" download>
        {t("account.download_my_data")}
      </a>
    </Panel>
  );
}

function CloseAccount() {
  const [asked, setAsked] = useState(false);
  const close = (field: (name: string) => string) =>
    closeAccount(field("password")).then(() => location.assign("/"));
  return (
    <Panel title={t("account.leaving_the_club")}>
      <p class="muted small">{t("account.about_closing")}</p>
      <button type="button" class="button" onClick={() => setAsked(true)}>
        {t("account.close_account")}
      </button>
      {asked && (
        <Modal title={t("account.close_your_account")} onClose={() => setAsked(false)}>
          <Form submitLabel={t("account.close_my_account")} tone="danger" onSubmit={close}>
            <p>{t("account.closing_warning")}</p>
            <PasswordField which="yours" />
          </Form>
        </Modal>
      )}
    </Panel>
  );
}
