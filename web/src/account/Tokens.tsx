import { useState } from "preact/hooks";
import { type ApiToken, fetchTokens, makeToken, revokeToken } from "../api/accounts";
import { Alert } from "../ui/Alert";
import { Form } from "../ui/Form";
import { Modal } from "../ui/Modal";
import { Pager } from "../ui/Pager";
import { Panel } from "../ui/Panel";
import { useFetched } from "../ui/useFetched";
import { Secret } from "./Secret";

export function Tokens() {
  const [page, setPage] = useState(1);
  const [fresh, setFresh] = useState<ApiToken & { token: string }>();
  const [doomed, setDoomed] = useState<ApiToken>();
  const { value, error } = useFetched(() => fetchTokens(page), [page, fresh, doomed]);

  async function revoke({ id }: ApiToken) {
    await revokeToken(id);
    if (id === fresh?.id) setFresh(undefined);
    setDoomed(undefined);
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
      <Secret label="Your new token" token={fresh?.token} />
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
              onClick={() => setDoomed(token)}
            >
              Revoke
            </button>
          </li>
        ))}
      </ul>
      <Pager of="tokens" page={page} more={value?.more} onTurn={setPage} />
      {doomed && (
        <Modal title="Revoke this token?" onClose={() => setDoomed(undefined)}>
          <Form submitLabel="Revoke token" tone="danger" onSubmit={() => revoke(doomed)}>
            <p>
              Any program that uses “<bdi>{doomed.label}</bdi>” will be signed out.
            </p>
          </Form>
        </Modal>
      )}
    </Panel>
  );
}
