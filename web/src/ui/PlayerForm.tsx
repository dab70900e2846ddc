import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { becomeGuest } from "../api/http";
import type { Player } from "../api/types";
import { Alert } from "./Alert";

interface Props {
  player: Player | null;
  submitLabel: string;
  onSubmit(): Promise<void>;
  children?: ComponentChildren;
}

/** A form that only a player can submit: a newcomer is asked for a name and signed in first. */
export function PlayerForm({ player, submitLabel, onSubmit, children }: Props) {
  const [name, setName] = useState("");
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    try {
      if (!player) await becomeGuest(name.trim());
      await onSubmit();
    } catch (refusal) {
      setError((refusal as Error).message);
      setBusy(false);
    }
  }

  return (
    <form class="stack" onSubmit={submit}>
      {!player && (
        <label class="field">
          Your name
          <input
            required
            autofocus
            maxLength={30}
            autocomplete="nickname"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
      )}
      {children}
      <Alert message={error} />
      <button type="submit" class="button primary" aria-disabled={busy}>
        {submitLabel}
      </button>
    </form>
  );
}
