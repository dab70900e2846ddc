/** Small controls that the tournament's pages share. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Alert } from "../ui/errors";
import { Modal } from "../ui/frames";
import { WaryButton } from "../ui/WaryButton";
import { useAction } from "./context";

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
export function Confirmed({ label, ...question }: ConfirmedProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{label}</Button>
      {asking && <Question label={label} {...question} onClose={() => setAsking(false)} />}
    </>
  );
}

function Question({ label, warning, request, onClose }: ConfirmedProps & { onClose(): void }) {
  const { act, error } = useAction();
  return (
    <Modal title={label} onClose={onClose}>
      <div class="stack">
        <p>{warning}</p>
        <Alert message={error} />
        <WaryButton tone="danger" onClick={async () => (await act(request)) && onClose()}>
          {label}
        </WaryButton>
      </div>
    </Modal>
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
