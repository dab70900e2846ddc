/** Signs in with a card that has been scanned. */

import { useEffect, useState } from "preact/hooks";
import type { Player } from "../api/types";
import { goBack, signInPath } from "../links";
import { rich, t } from "../text";
import { Alert } from "../ui/errors";
import { Form } from "../ui/forms";
import { signIn, signOut } from "./api";
import type { ScannedCard } from "./cardLink";
import { hasAccount, PlayerName, useSharedDevice } from "./players";

/** It asks first only if someone else is signed in, whom a mere link must not sign out. */
export function CardSignIn({ card, player }: { card: ScannedCard; player: Player | null }) {
  const [shared_device] = useSharedDevice();
  const [refusal, setRefusal] = useState<string>();
  const other = player?.id === card.id ? null : player;

  async function enter() {
    // A guest has no other way back, so they stay until the card has proved good.
    if (hasAccount(other)) {
      await signOut();
      sessionStorage.clear();
    }
    await signIn({ ...card, name: "", shared_device }).then(goBack, (error: Error) =>
      setRefusal(error.message),
    );
  }

  useEffect(() => {
    if (!player) enter();
    else if (!other) goBack();
  }, []);

  if (refusal) {
    return (
      <>
        <Alert message={refusal} />
        <p>{t("entry.card_refused")}</p>
        <a class="button primary" href={signInPath()}>
          {t("entry.type_instead")}
        </a>
      </>
    );
  }
  if (!other) return <p role="status">{t("entry.reading_card")}</p>;
  return (
    <>
      <Form submitLabel={t("entry.use_the_card")} onSubmit={enter}>
        <p class="notice">
          {rich(hasAccount(other) ? "entry.card_signs_out" : "entry.guest_signs_in", {
            player: <PlayerName player={other} unlinked />,
          })}
        </p>
      </Form>
      <a href="/">{t("entry.stay_as_i_am")}</a>
    </>
  );
}
