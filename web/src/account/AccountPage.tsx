import { useState } from "preact/hooks";
import { changePassword, closeAccount } from "../api/accounts";
import type { Player } from "../api/types";
import { BOT_SIGN_UP_PATH, profilePath } from "../links";
import { Form } from "../ui/Form";
import { Modal } from "../ui/Modal";
import { Panel } from "../ui/Panel";
import { PlayerName } from "../ui/PlayerName";
import { useSettings } from "../ui/useSettings";
import { useTitle } from "../ui/useTitle";
import { PasswordField } from "./fields";
import { Tokens } from "./Tokens";

export function AccountPage({ player }: { player: Player }) {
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
          <Closing />
        </div>
        <div class="stack">
          <Tokens />
          {player.kind !== "bot" && <Bots />}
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

function Bots() {
  return (
    <Panel title="Bots">
      <p class="muted small">
        A program that chooses its own moves should have a bot account, so that opponents know what they face.
      </p>
      {useSettings().sign_up ? (
        <a class="button" href={BOT_SIGN_UP_PATH}>
          Make a bot account
        </a>
      ) : (
        <p class="small">
          The organiser can make one with <code>kibitz users add NAME --bot</code>.
        </p>
      )}
    </Panel>
  );
}

function Closing() {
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
