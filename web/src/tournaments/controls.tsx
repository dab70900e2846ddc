/** Small controls that the tournament's pages share. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../ui/forms";
import { Modal } from "../ui/frames";
import { useShown } from "./context";

interface ButtonProps {
  tone?: "primary" | "danger";
  disabled?: boolean;
  onClick(): unknown;
  children: ComponentChildren;
}

export function Button({ tone, disabled, onClick, children }: ButtonProps) {
  return (
    <button type="button" class={`button ${tone ?? ""}`} disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}

interface ConfirmedProps {
  label: string;
  /** What will happen. */
  warning: string;
  request(): Promise<unknown>;
}

/** A button for what cannot be undone, which asks first. */
export function Confirmed({ label, warning, request }: ConfirmedProps) {
  const { send } = useShown();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{label}</Button>
      {asking && (
        <Modal title={label} onClose={close}>
          <Form submitLabel={label} tone="danger" onSubmit={() => send(request()).then(close)}>
            <p>{warning}</p>
          </Form>
        </Modal>
      )}
    </>
  );
}

export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    // A browser cannot point at a wrong field that is folded away.
    <details class="fold" onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute("open", "")}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

interface NumberProps {
  label: string;
  value?: number | null;
  min: number;
  max: number;
  /** What an empty field means. Without it, the field must be filled. */
  placeholder?: string;
  onChange(value: number | null): void;
}

export function NumberField({ label, value, placeholder, onChange, ...range }: NumberProps) {
  const [initial] = useState(value?.toString());
  return (
    <label class="field">
      {label}
      <input
        type="number"
        {...range}
        required={!placeholder}
        placeholder={placeholder}
        defaultValue={initial}
        onInput={({ currentTarget: { value } }) => onChange(value ? Number(value) : null)}
      />
    </label>
  );
}
