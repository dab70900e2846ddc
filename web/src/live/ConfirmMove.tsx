/** Asks a player who confirms each move whether to play the one on the board. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text";

/** It holds the focus while it asks, and hands it back to the board. */
export function ConfirmMove({ onConfirm, onCancel }: { onConfirm(): void; onCancel(): void }) {
  const yes = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const square = document.activeElement as HTMLElement | null;
    // After the press that chose the move has ended, so that it can neither take the focus back nor confirm.
    const timer = setTimeout(() => yes.current?.focus());
    return () => {
      clearTimeout(timer);
      queueMicrotask(() => square?.focus({ preventScroll: true }));
    };
  }, []);

  return (
    <section
      class="prompt question"
      aria-label={t("preferences.play_this_move")}
      onKeyDown={({ key }) => key === "Escape" && onCancel()}
    >
      <p>{t("preferences.play_this_move")}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={onCancel}>
          {t("preferences.cancel")}
        </button>
        <button ref={yes} type="button" class="button primary" onClick={onConfirm}>
          {t("preferences.confirm")}
        </button>
      </div>
    </section>
  );
}
