/** Finds an opponent with one press on a usual clock. */

import { useRef, useState } from "preact/hooks";
import type { Terms, TimeControl } from "../api/types";
import { allGames, firstGame, gameNamed } from "../games/catalogue";
import { AlertSwitches } from "../live/alerts/useAlerts";
import { summary, timeControlName } from "../live/words";
import { hasAccount } from "../members/players";
import { t } from "../text";
import { Switch } from "../ui/forms";
import { useDeviceSwitch } from "../ui/preferences";
import { type Challenge, closeChallenge } from "./api";
import { ChallengeForm } from "./ChallengeForm";
import { USUAL_CLOCKS } from "./ClockChoice";
import { initialOptions } from "./OptionFields";
import type { Lobby } from "./useLobby";
import { useSteady } from "./useSteady";

/** The games that always have two seats. */
function twoSeatGames(): string[] {
  return Object.keys(allGames()).filter((name) =>
    gameNamed(name).optionFields.every(({ name }) => name !== "seats"),
  );
}

export function QuickPairing({ lobby }: { lobby: Lobby }) {
  const [game, setGame] = useState(firstGame);
  const [wantsRated, setWantsRated] = useDeviceSwitch("rated");
  const [customising, setCustomising] = useState(false);
  const mayRate = hasAccount(lobby.player);
  return (
    <section class="quick-pairing" aria-labelledby="quick-pairing">
      <div class="section-head">
        <h2 id="quick-pairing">{t("quick_pairing.find_an_opponent")}</h2>
        <AlertSwitches alerts={lobby.alerts} bell />
      </div>
      <div class="card stack">
        <div class="quick-terms">
          <div class="field">
            <select
              aria-label={t("quick_pairing.game")}
              value={game}
              onChange={(event) => setGame(event.currentTarget.value)}
            >
              {twoSeatGames().map((name) => (
                <option value={name}>{gameNamed(name).title}</option>
              ))}
            </select>
          </div>
          {mayRate && (
            <Switch label={t("quick_pairing.play_for_rating")} on={wantsRated} onChange={setWantsRated} />
          )}
        </div>
        <fieldset class="field">
          <legend>{t("quick_pairing.pick_clock_to_start")}</legend>
          <div class="presets">
            {[...USUAL_CLOCKS, undefined].map((clock) => (
              <Preset lobby={lobby} game={game} clock={clock} rated={mayRate && wantsRated} />
            ))}
            <button type="button" onClick={() => setCustomising(true)}>
              <strong>{t("quick_pairing.other")}</strong>
            </button>
          </div>
        </fieldset>
      </div>
      {customising && (
        <ChallengeForm lobby={lobby} initialGame={game} onClose={() => setCustomising(false)} />
      )}
    </section>
  );
}

interface PresetProps {
  lobby: Lobby;
  game: string;
  clock?: TimeControl;
  rated: boolean;
}

/** One press seeks a game, and another calls the search off. A double tap is one press. */
function Preset({ lobby, game, clock, rated }: PresetProps) {
  const terms = { game, options: initialOptions(gameNamed(game).optionFields), clock, rated };
  const mine = lobby.mine?.challenges.find((seek) => isSeekFor(terms, seek));
  const steady = useSteady(mine?.id);
  const resting = Boolean(mine) && !steady;
  const waiting = lobby.lists?.seeks.filter(
    (seek) =>
      isSeekFor(terms, seek) && seek.challenger.kind !== "bot" && seek.challenger.id !== lobby.player?.id,
  ).length;
  const note = mine
    ? t("quick_pairing.looking")
    : waiting
      ? t("quick_pairing.waiting", { waiting })
      : undefined;
  const sending = useRef(false);

  function press(event: MouseEvent) {
    if (resting || sending.current || event.detail > 1) return;
    lobby.attempt(async () => {
      sending.current = true;
      try {
        await (mine ? closeChallenge(mine.id, "cancel") : lobby.send(terms));
      } finally {
        sending.current = false;
      }
    });
  }

  return (
    <button type="button" aria-pressed={Boolean(mine)} aria-disabled={resting} onClick={press}>
      <strong>{timeControlName(clock)}</strong> {note && <small>{note}</small>}
    </button>
  );
}

/** Whether a press for these terms is sure to be paired with the seek. */
function isSeekFor(terms: Terms, seek: Challenge): boolean {
  const isPlain = seek.status === "open" && !seek.opponent && !seek.takebacks && !seek.rating_range;
  const hasOptions = Object.entries(seek.options).every(([name, value]) => terms.options[name] === value);
  return isPlain && hasOptions && summary(seek) === summary(terms);
}
