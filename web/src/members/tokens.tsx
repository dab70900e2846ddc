/** The account page's panels for programs: API tokens and bot accounts. */

import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Schemas } from "../api/types";
import { rich, sentences, t } from "../text";
import { formatDay } from "../text/format";
import { CopyButton, Pager } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { Form } from "../ui/forms";
import { Modal, Panel } from "../ui/frames";
import { type ApiToken, fetchTokens, makeBot, makeToken, revokeToken } from "./api";
import { NameField, PasswordField } from "./fields";

export function Tokens() {
  const [page, setPage] = useState(1);
  const [fresh, setFresh] = useState<Schemas["IssuedToken"]>();
  const [revoking, setRevoking] = useState<ApiToken>();
  const { value, error } = useFetched(() => fetchTokens(page), [page, fresh, revoking]);

  async function revoke({ id }: ApiToken) {
    await revokeToken(id);
    if (id === fresh?.id) setFresh(undefined);
    setRevoking(undefined);
  }

  return (
    <Panel title={t("tokens.title")}>
      <p class="muted small">{t("tokens.about_tokens")}</p>
      <Form
        submitLabel={t("tokens.make_a_token")}
        tone="plain"
        reusable
        onSubmit={(field) => makeToken(field("label").trim()).then(setFresh)}
      >
        <label class="field">
          {t("tokens.what_it_is_for")}
          <input name="label" required autocomplete="off" />
        </label>
      </Form>
      <NewToken label={t("tokens.your_new_token")} token={fresh?.token} />
      <Alert message={error} />
      <ul class="entries">
        {value?.tokens.map((token) => (
          <li key={token.id}>
            <div>
              <bdi class="clipped">{token.label}</bdi>
              <span class="muted small">{t("tokens.made", { day: formatDay(token.created_unix_ms) })}</span>
            </div>
            <button
              type="button"
              class="button"
              aria-label={t("tokens.revoke_named", { label: token.label })}
              onClick={() => setRevoking(token)}
            >
              {t("tokens.revoke")}
            </button>
          </li>
        ))}
      </ul>
      <Pager label={t("tokens.pages_of_tokens")} page={page} more={value?.more} onTurn={setPage} />
      {revoking && (
        <Modal title={t("tokens.revoke_this_token")} onClose={() => setRevoking(undefined)}>
          <Form submitLabel={t("tokens.revoke_token")} tone="danger" onSubmit={() => revoke(revoking)}>
            <p>{rich("tokens.revoke_warning", { label: <bdi>{revoking.label}</bdi> })}</p>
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
    <Panel title={t("tokens.bots")}>
      <p class="muted small">
        {sentences(t("tokens.about_bots"), !mayMake && t("tokens.ask_organiser_for_one"))}
      </p>
      {mayMake && (
        <button type="button" class="button" onClick={() => setAsked(true)}>
          {t("tokens.make_a_bot_account")}
        </button>
      )}
      <NewToken label={t("tokens.the_bots_token")} token={token} />
      {asked && (
        <Modal title={t("tokens.a_new_bot")} onClose={() => setAsked(false)}>
          <Form submitLabel={t("tokens.make_the_bot")} onSubmit={make}>
            <p class="small">{t("tokens.you_get_token")}</p>
            <NameField isNew />
            <PasswordField which="bot" isNew />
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
          <p>{t("tokens.copy_it_now")}</p>
          <CopyButton class="button primary" label={t("tokens.copy_token")} text={token} />
        </div>
      )}
    </div>
  );
}
