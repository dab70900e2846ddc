/** Asks a teacher what the pupils are to play. */

import { useState } from "preact/hooks";
import type { Player, TimeControl } from "../api/types";
import { gameNamed } from "../games/catalogue";
import { GameForTwo, useGameForTwo } from "../lobby/GameForTwo";
import { OddsAndClock, useOdds } from "../lobby/Odds";
import { t } from "../text";
import { isolate } from "../text/format";
import { Form, Switch } from "../ui/forms";
import { Modal } from "../ui/frames";
import { pairPupils } from "./api";

interface Props {
  groupId: string;
  /** Without them, it pairs everyone who is here and free. */
  two?: [Player, Player];
  onPaired(): void;
  onClose(): void;
}

export function PairingForm({ groupId, two, onPaired, onClose }: Props) {
  const [chosen, choose] = useGameForTwo();
  const [clock, setClock] = useState<TimeControl>();
  const [rated, setRated] = useState(false);
  const odds = useOdds({ ...chosen, possible: Boolean(two), players: two });
  const ratable = !odds.kind && (gameNamed(chosen.game).isRatable?.(chosen.options) ?? true);
  const title = two
    ? t("lesson.pair_named", { one: isolate(two[0].name), other: isolate(two[1].name) })
    : t("lesson.pair_everyone");

  async function pair() {
    const terms = odds.applyTo({ ...chosen, clock, rated: rated && ratable });
    const { tables } = await pairPupils(groupId, { ...terms, pupils: two && [two[0].id, two[1].id] });
    if (tables.length === 0) throw new Error(t("lesson.nobody_is_free"));
    onPaired();
  }

  return (
    <Modal title={title} onClose={onClose}>
      <Form submitLabel={t("lesson.start_playing")} onSubmit={pair}>
        <GameForTwo chosen={chosen} onChoose={choose} />
        <OddsAndClock
          odds={odds}
          names={two?.map(({ name }) => isolate(name)) ?? []}
          clock={clock}
          onClock={setClock}
        />
        {ratable && <Switch label={t("terms.rated")} on={rated} onChange={setRated} />}
        {!two && <p class="muted small">{t("lesson.about_pairing")}</p>}
      </Form>
    </Modal>
  );
}
