/** The account page's panels for programs: API tokens and bot accounts. */

import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { CopyButton, Pager } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { Form } from "../ui/forms";
import { Modal, Panel } from "../ui/frames";
import { type ApiToken, fetchTokens, makeBot, makeToken, revokeToken } from "./api";
import { NameField, PasswordField } from "./fields";

export function Tokens() {
  const [page, setPage] = useState(1);
  const [fresh, setFresh] = useState<ApiToken & { token: string }>();
  const [revoking, setRevoking] = useState<ApiToken>();
  const { value, error } = useFetched(() => fetchTokens(page), [page, fresh, revoking]);

  async function revoke({ id }: ApiToken) {
    await revokeToken(id);
    if (id === fresh?.id) setFresh(undefined);
    setRevoking(undefined);
  }

  return (
    <Panel title="API tokens">
      <p class="muted small">A token lets a program play as you. It cannot change your account.</p>
      <Form
        submitLabel="Make a token"
        tone="plain"
        reusable
        onSubmit={(field) => makeToken(field("label").trim()).then(setFresh)}
      >
        <label class="field">
          What it is for
          <input name="label" required autocomplete="off" />
        </label>
      </Form>
      <NewToken label="Your new token" token={fresh?.token} />
      <Alert message={error} />
      <ul class="entries">
        {value?.tokens.map((token) => (
          <li key={token.id}>
            <div>
              <bdi class="clipped">{token.label}</bdi>
              <span class="muted small">Made {new Date(token.created_unix_ms).toLocaleDateString()}</span>
            </div>
            <button
              type="button"
              class="button"
              aria-label={`Revoke ${token.label}`}
              onClick={() => setRevoking(token)}
            >
              Revoke
            </button>
          </li>
        ))}
      </ul>
      <Pager of="tokens" page={page} more={value?.more} onTurn={setPage} />
      {revoking && (
        <Modal title="Revoke this token?" onClose={() => setRevoking(undefined)}>
          <Form submitLabel="Revoke token" tone="danger" onSubmit={() => revoke(revoking)}>
            <p>
              Any program that uses “<bdi>{revoking.label}</bdi>” will be signed out.
            </p>
          </Form>
        </Modal>
      )}
    </Panel>
  );
}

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
      <NewToken label="The bot's token" token={token} />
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

/** A token that has just been made, or nothing. */
function NewToken({ label, token }: { label: string; token?: string }) {
  return (
    <div role="status">
      {token && (
        <div class="notice stack">
          <label class="field">
            {label}
            <input readOnly value={token} onFocus={(event) => event.currentTarget.select()} />
          </label>
          <p>Copy it now: it is shown only once.</p>
          <CopyButton class="button primary" label="Copy token" text={token} />
        </div>
      )}
    </div>
  );
}
