/** The page on which a player manages their own account. */

import { useState } from "preact/hooks";
import type { Player } from "../api/types";
import { profilePath } from "../links";
import { Form } from "../ui/forms";
import { Modal, Panel, useTitle } from "../ui/frames";
import { changePassword, closeAccount } from "./api";
import { PasswordField } from "./fields";
import { PlayerName } from "./players";
import { Bots, Tokens } from "./tokens";

export function AccountPage({ player, mayMakeBots }: { player: Player; mayMakeBots: boolean }) {
  useTitle("Account");
  return (
    <div class="page stack">
      <h1>Account</h1>
      <p class="muted">
        Signed in as <PlayerName player={player} unlinked /> · <a href={profilePath(player.name)}>Profile</a>
      </p>
      <div class="panels">
        <div class="stack">
          <Password name={player.name} />
          <CloseAccount />
        </div>
        <div class="stack">
          <Tokens />
          {player.kind !== "bot" && <Bots mayMake={mayMakeBots} />}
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
    <Panel title="Password">
      <Form submitLabel="Change password" reusable onSubmit={change}>
        {/* Tells a password manager whose password this is. */}
        <input hidden autocomplete="username" defaultValue={name} />
        <PasswordField label="Current password" />
        <PasswordField label="New password" isNew />
      </Form>
      <p role="status">{changed && "Your password is changed, and your other devices are signed out."}</p>
    </Panel>
  );
}

function CloseAccount() {
  const [asked, setAsked] = useState(false);
  const close = (field: (name: string) => string) =>
    closeAccount(field("password")).then(() => location.assign("/"));
  return (
    <Panel title="Leaving the club">
      <p class="muted small">Your finished games stay in the archive, and nobody else can take your name.</p>
      <button type="button" class="button" onClick={() => setAsked(true)}>
        Close account…
      </button>
      {asked && (
        <Modal title="Close your account?" onClose={() => setAsked(false)}>
          <Form submitLabel="Close my account" tone="danger" onSubmit={close}>
            <p>You forfeit any games you are playing. Only the organiser can open the account again.</p>
            <PasswordField label="Your password" />
          </Form>
        </Modal>
      )}
    </Panel>
  );
}
