/** Forms, and the controls that they are made of. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Alert } from "./errors";

interface FormProps {
  submitLabel: string;
  tone?: "primary" | "danger" | "plain";
  /** Success empties the form for another use. Without this it stays busy, while its page or dialog goes. */
  reusable?: boolean;
  /** `field` gives the text of a named input. */
  onSubmit(field: (name: string) => string): Promise<unknown>;
  children?: ComponentChildren;
}

/** It is sent once at a time, and shows a refusal without losing what was typed. */
export function Form({ submitLabel, tone = "primary", reusable, onSubmit, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const button = useRef<HTMLButtonElement>(null);

  // The button may be stuck to the foot of a long form, far from the refusal that comes before it.
  useLayoutEffect(() => {
    if (error) button.current?.previousElementSibling?.scrollIntoView({ block: "nearest" });
  }, [error]);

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
      <button ref={button} type="submit" class={`button ${tone}`} aria-disabled={busy}>
        {submitLabel}
      </button>
    </form>
  );
}

interface ChoiceProps<Value> {
  legend: string;
  values: Value[];
  chosen: Value;
  label(value: Value): ComponentChildren;
  onChoose(value: Value): void;
}

/** Radio buttons drawn as chips. */
export function Choice<Value>({ legend, values, chosen, label, onChoose }: ChoiceProps<Value>) {
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class="chips">
        {values.map((value) => (
          <label class="chip">
            <input type="radio" name={legend} checked={value === chosen} onChange={() => onChoose(value)} />
            {label(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps {
  label: string;
  name: string;
  /** The words for each value. A list, since an object would put numbers first. */
  options: [value: string, words: string][];
  initial?: string;
}

export function Select({ label, name, options, initial }: SelectProps) {
  return (
    <label class="field">
      {label}
      <select name={name}>
        {options.map(([value, words]) => (
          <option value={value} selected={value === initial || undefined}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on?: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <label class="switch">
      <input type="checkbox" checked={Boolean(on)} onChange={() => onChange(!on)} />
      {label}
    </label>
  );
}
