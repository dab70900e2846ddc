/** The switches for who may do what at the club. */

import { useState } from "preact/hooks";
import type { Settings } from "../../api/types";
import { Alert } from "../../ui/errors";
import { Form } from "../../ui/forms";
import { Modal, Panel } from "../../ui/frames";
import { useSettings } from "../players";
import { changeSettings } from "./api";

const SWITCHES: [keyof Settings, string, string][] = [
  ["guests", "Guests", "Anyone can play by typing a name, with no account."],
  ["sign_up", "Open sign-up", "Anyone can make an account. When off, only you can."],
  ["watching", "Watching without signing in", "Anyone can see the games, names and ratings."],
  ["chat", "Chat", "Players and spectators can write to each other at a game."],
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
    <Panel title="Who may do what">
      {SWITCHES.map(([name, label, meaning]) => (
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
        {isPrivate
          ? "The club is private: outsiders see only the sign-in page."
          : "The club is open to anyone who can reach its address. A private club has guests, sign-up and watching all off."}
      </p>
      {!isPrivate && (
        <button type="button" class="button" onClick={() => choose(PRIVATE)}>
          Make the club private
        </button>
      )}
      {toConfirm && (
        <Modal title="Shut out guests?" onClose={() => setToConfirm(undefined)}>
          <Form submitLabel="Shut out guests" onSubmit={() => save(toConfirm)}>
            <p>Anyone playing as a guest is signed out at once. Players with accounts carry on.</p>
          </Form>
        </Modal>
      )}
    </Panel>
  );
}
