/** The fields for an account's name and password. */

import { useId, useState } from "preact/hooks";

export function NameField({ isNew, initial }: { isNew?: boolean; initial?: string }) {
  const hint = useId();
  return (
    <div>
      <label class="field">
        Name
        <input
          name="name"
          defaultValue={initial}
          required
          autofocus
          autocomplete="username"
          autocapitalize="off"
          spellcheck={false}
          maxLength={isNew ? 30 : undefined}
          aria-describedby={isNew ? hint : undefined}
        />
      </label>
      {isNew && (
        <p id={hint} class="field-hint">
          Other players will see it.
        </p>
      )}
    </div>
  );
}

/** A new password is typed once and can be looked at, which catches more slips than typing it twice. */
export function PasswordField({ label, isNew }: { label: string; isNew?: boolean }) {
  const [shown, setShown] = useState(false);
  const hint = useId();
  return (
    <div class="with-aside">
      <label class="field">
        {label}
        <input
          name={isNew ? "new-password" : "password"}
          {...(shown ? { type: "text" } : { type: "password" })}
          required
          autocomplete={isNew ? "new-password" : "current-password"}
          autocapitalize="off"
          spellcheck={false}
          minLength={isNew ? 8 : undefined}
          aria-describedby={isNew ? hint : undefined}
        />
      </label>
      <button
        type="button"
        onClick={() => setShown(!shown)}
        aria-label={`${shown ? "Hide" : "Show"} ${label}`}
      >
        {shown ? "Hide" : "Show"}
      </button>
      {isNew && (
        <p id={hint} class="field-hint">
          At least 8 characters.
        </p>
      )}
    </div>
  );
}
