/** The parts of a dialog that offers several things to do, each with what it would mean. */

import type { ComponentChildren } from "preact";
import { t } from "../../text";
import { Form } from "../../ui/forms";

/** The focus starts at the top, so the name shows, and on no button, so a second Enter does no harm. */
export function Remedies({ children }: { children: ComponentChildren }) {
  return (
    <div class="remedies stack">
      <div class="start" tabIndex={-1} autofocus />
      {children}
    </div>
  );
}

interface RenameProps {
  name: string;
  longest: number;
  onRename(name: string): Promise<unknown>;
}

export function Rename({ name, longest, onRename }: RenameProps) {
  return (
    <Form submitLabel={t("desk.rename")} tone="plain" onSubmit={(field) => onRename(field("name"))}>
      <label class="field">
        {t("desk.name")}
        <input name="name" defaultValue={name} required maxLength={longest} dir="auto" autocomplete="off" />
      </label>
    </Form>
  );
}

/** It says what goes and what is kept, and needs a tick. */
export function Erase({ count, onErase }: { count: number; onErase(): Promise<unknown> }) {
  return (
    <details>
      <summary>{t("desk.erase")}</summary>
      <Form submitLabel={t("desk.erase_for_good")} tone="danger" onSubmit={onErase}>
        <p>{t("desk.about_erasing")}</p>
        <p>{t("desk.kept_after_erasing")}</p>
        <label class="switch">
          <input type="checkbox" required />
          {t("desk.confirm_erasing", { count })}
        </label>
      </Form>
    </details>
  );
}
