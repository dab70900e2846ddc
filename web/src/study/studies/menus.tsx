/** What the menus of a study and of a chapter share. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../text";
import { Alert } from "../../ui/errors";
import { WaryButton } from "../../ui/WaryButton";
import type { Study } from "./api";
import type { OpenStudy } from "./useStudy";

export interface MenuProps {
  study: Study;
  opened: OpenStudy;
  onClose(): void;
}

interface DeletingProps {
  label: string;
  onDelete(): Promise<unknown>;
  children: ComponentChildren;
}

/** A menu that ends in a button to delete, and gives way to a question when that is pressed. */
export function Deleting({ label, onDelete, children }: DeletingProps) {
  const [asking, setAsking] = useState(false);
  const [error, setError] = useState<string>();
  return (
    <div class="stack">
      {asking ? <p role="alert">{t("studies.cannot_be_undone")}</p> : children}
      <Alert message={error} />
      {asking && (
        <WaryButton tone="danger" onClick={() => onDelete().catch(({ message }: Error) => setError(message))}>
          {label}
        </WaryButton>
      )}
      <button type="button" class="button" onClick={() => setAsking(!asking)}>
        {asking ? t("studies.keep") : label}
      </button>
    </div>
  );
}
