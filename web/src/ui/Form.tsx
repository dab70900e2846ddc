import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Alert } from "./Alert";

interface Props {
  submitLabel: string;
  tone?: "primary" | "danger" | "plain";
  /** Success empties the form for another use. Without this it stays busy, while its page or dialog goes. */
  reusable?: boolean;
  /** `field` gives the text of a named input. */
  onSubmit(field: (name: string) => string): Promise<unknown>;
  children?: ComponentChildren;
}

/** It is sent once at a time, and shows a refusal without losing what was typed. */
export function Form({ submitLabel, tone = "primary", reusable, onSubmit, children }: Props) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget as HTMLFormElement;
    const fields = new FormData(form);
    setBusy(true);
    setError(undefined);
    try {
      await onSubmit((name) => String(fields.get(name) ?? ""));
      if (!reusable) return;
      form.reset();
    } catch (refusal) {
      setError((refusal as Error).message);
    }
    setBusy(false);
  }

  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <Alert message={error} />
      <button type="submit" class={`button ${tone}`} aria-disabled={busy}>
        {submitLabel}
      </button>
    </form>
  );
}
