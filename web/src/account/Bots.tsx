import { useState } from "preact/hooks";
import { makeBot } from "../api/accounts";
import { Form } from "../ui/Form";
import { Modal } from "../ui/Modal";
import { Panel } from "../ui/Panel";
import { NameField, PasswordField } from "./fields";
import { Secret } from "./Secret";

export function Bots({ mayMake }: { mayMake: boolean }) {
  const [asked, setAsked] = useState(false);
  const [token, setToken] = useState<string>();

  async function make(field: (name: string) => string) {
    setToken(await makeBot(field("name").trim(), field("new-password")));
    setAsked(false);
  }

  return (
    <Panel title="Bots">
      <p class="muted small">
        A program that chooses its own moves should have a bot account, so that opponents know what they face.
        {!mayMake && " Ask the organiser for one."}
      </p>
      {mayMake && (
        <button type="button" class="button" onClick={() => setAsked(true)}>
          Make a bot account…
        </button>
      )}
      <Secret label="The bot's token" token={token} />
      {asked && (
        <Modal title="A new bot" onClose={() => setAsked(false)}>
          <Form submitLabel="Make the bot" onSubmit={make}>
            <p class="small">You get a token for it to play with. To manage it later, sign in as the bot.</p>
            <NameField isNew />
            <PasswordField label="The bot's password" isNew />
          </Form>
        </Modal>
      )}
    </Panel>
  );
}
