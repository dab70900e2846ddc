/** Lists a group's pupils, and pairs two of them or all who are free. */

import { useState } from "preact/hooks";
import type { Player } from "../api/types";
import { t } from "../text";
import { Panel } from "../ui/frames";
import type { Attendance } from "./api";
import { PairingForm } from "./PairingForm";

interface Props {
  groupId: string;
  pupils: Attendance[];
  onPaired(): void;
}

export function Register({ groupId, pupils, onPaired }: Props) {
  const [ticked, setTicked] = useState<string[]>([]);
  const [pairing, setPairing] = useState<{ two?: [Player, Player] }>();
  const [one, other] = pupils.map(({ player }) => player).filter(({ id }) => ticked.includes(id));
  const free = pupils.filter(({ here, playing }) => here && !playing).length;
  const tick = (id: string) =>
    setTicked(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked.slice(-1), id]);

  function finish() {
    setPairing(undefined);
    setTicked([]);
    onPaired();
  }

  return (
    <Panel title={t("lesson.pupils")}>
      <p class="muted small">
        {t("lesson.attendance", { here: pupils.filter(({ here }) => here).length, all: pupils.length, free })}
      </p>
      <ul class="register">
        {pupils.map(({ player, here, playing }) => (
          <li key={player.id} class={here ? "here" : "muted"}>
            <label class="switch">
              <input type="checkbox" checked={ticked.includes(player.id)} onChange={() => tick(player.id)} />
              <span>
                <bdi>{player.name}</bdi>
                <small>{t("lesson.pupil_state", { here, playing })}</small>
              </span>
            </label>
          </li>
        ))}
      </ul>
      <div class="buttons">
        <button type="button" class="button primary" disabled={!free} onClick={() => setPairing({})}>
          {t("lesson.pair_everyone")}
        </button>
        <button
          type="button"
          class="button"
          disabled={!other}
          onClick={() => one && other && setPairing({ two: [one, other] })}
        >
          {t("lesson.pair_two")}
        </button>
      </div>
      {pairing && (
        <PairingForm
          groupId={groupId}
          two={pairing.two}
          onPaired={finish}
          onClose={() => setPairing(undefined)}
        />
      )}
    </Panel>
  );
}
