/** The fields for an account's name and password. */

import { useId, useState } from "preact/hooks";
import { t } from "../text";

export function NameField({ isNew, initial }: { isNew?: boolean; initial?: string }) {
  const hint = useId();
  return (
    <div>
      <label class="field">
        {t("fields.name")}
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
          {t("fields.name_hint")}
        </p>
      )}
    </div>
  );
}

type Password = "plain" | "current" | "new" | "yours" | "bot";

/** A new password is typed once and can be looked at, which catches more slips than typing it twice. */
export function PasswordField({ which, isNew }: { which: Password; isNew?: boolean }) {
  const [shown, setShown] = useState(false);
  const hint = useId();
  return (
    <div class="with-aside">
      <label class="field">
        {t("fields.password", { which })}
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
        aria-label={shown ? t("fields.hide_password", { which }) : t("fields.show_password", { which })}
      >
        {shown ? t("fields.hide") : t("fields.show")}
      </button>
      {isNew && (
        <p id={hint} class="field-hint">
          {t("fields.password_hint")}
        </p>
      )}
    </div>
  );
}
