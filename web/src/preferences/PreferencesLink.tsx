/** The masthead's way to the preferences. */

import { createPortal } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Me } from "../api/types";
import { t } from "../text";
import { Alert } from "../ui/errors";
import { Modal } from "../ui/frames";

const SLIDERS =
  "M3 7h9M18 7h3M3 17h3M12 17h9M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z";

/** At a table they open over the game, since a player who leaves its page may lose for being away. */
export function PreferencesLink({ me }: { me: Me }) {
  const [isOpen, setOpen] = useState(false);

  function stayAtTable(event: Event) {
    if (!location.pathname.startsWith("/t/")) return;
    event.preventDefault();
    setOpen(true);
  }

  return (
    <>
      <a
        href="/preferences"
        class="site-link preferences-link"
        aria-label={t("preferences.title")}
        title={t("preferences.title")}
        aria-current={location.pathname === "/preferences" ? "page" : undefined}
        onClick={stayAtTable}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={SLIDERS} />
        </svg>
        <span>{t("preferences.title")}</span>
      </a>
      {isOpen && createPortal(<OverTheGame me={me} onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}

function OverTheGame({ me, onClose }: { me: Me; onClose(): void }) {
  const { value: loaded, error } = useFetched(() => import("./PreferencesPage"), []);
  return (
    <Modal title={t("preferences.title")} onClose={onClose}>
      <div class="stack">
        <p class="notice">{t("preferences.game_goes_on")}</p>
        <Alert message={error && t("errors.unreachable")} />
        {loaded && <loaded.Choices me={me} />}
        <button type="button" class="button primary back-to-game" onClick={onClose}>
          {t("preferences.back_to_the_game")}
        </button>
      </div>
    </Modal>
  );
}
