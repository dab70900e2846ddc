/** The switches for who may do what at the club. */

import { useState } from "preact/hooks";
import type { Settings } from "../../api/types";
import { t } from "../../text";
import { Alert } from "../../ui/errors";
import { Form } from "../../ui/forms";
import { Modal, Panel } from "../../ui/frames";
import { useSettings } from "../players";
import { changeSettings } from "./api";

const switches = (): [name: Exclude<keyof Settings, "language">, label: string, meaning: string][] => [
  ["guests", t("settings.guests"), t("settings.about_guests")],
  ["sign_up", t("settings.open_sign_up"), t("settings.about_sign_up")],
  ["watching", t("settings.watching_without_signing_in"), t("settings.about_watching")],
  ["chat", t("settings.chat"), t("settings.about_chat")],
  ["own_passwords", t("settings.own_passwords"), t("settings.about_own_passwords")],
  ["closing", t("settings.closing"), t("settings.about_closing")],
];
const PRIVATE = { guests: false, sign_up: false, watching: false };

export function ClubSettings({ onChange }: { onChange(): void }) {
  const [settings, setSettings] = useState(useSettings());
  const [error, setError] = useState<string>();
  const [toConfirm, setToConfirm] = useState<Partial<Settings>>();
  const isPrivate = !settings.guests && !settings.sign_up && !settings.watching;

  async function save(change: Partial<Settings>) {
    setSettings(await changeSettings(change));
    setToConfirm(undefined);
    onChange();
  }

  function choose(change: Partial<Settings>) {
    setError(undefined);
    if (settings.guests && change.guests === false) setToConfirm(change);
    else save(change).catch((refusal: Error) => setError(refusal.message));
  }

  return (
    <Panel title={t("settings.who_may_do_what")}>
      {switches().map(([name, label, meaning]) => (
        <label key={name} class="switch">
          <input
            type="checkbox"
            checked={settings[name]}
            // The box shows what the server holds, so it changes only once that has.
            onClick={(event) => {
              event.preventDefault();
              choose({ [name]: !settings[name] });
            }}
          />
          <span class="explained">
            <strong>{label}</strong> <span class="muted small">{meaning}</span>
          </span>
        </label>
      ))}
      <Alert message={error} />
      <p class="small" role="status">
        {isPrivate ? t("settings.the_club_is_private") : t("settings.the_club_is_open")}
      </p>
      {!isPrivate && (
        <button type="button" class="button" onClick={() => choose(PRIVATE)}>
          {t("settings.make_the_club_private")}
        </button>
      )}
      {toConfirm && (
        <Modal title={t("settings.shut_out_guests")} onClose={() => setToConfirm(undefined)}>
          <Form submitLabel={t("settings.confirm_shut_out")} onSubmit={() => save(toConfirm)}>
            <p>{t("settings.shut_out_warning")}</p>
          </Form>
        </Modal>
      )}
    </Panel>
  );
}
