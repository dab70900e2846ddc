/** Finds an opponent with one press on a usual clock. */

import { useState } from "preact/hooks";
import type { TimeControl } from "../api/types";
import { allGames, firstGame, gameNamed } from "../games/catalogue";
import { AlertSwitches } from "../live/alerts/useAlerts";
import { summary, timeControlName } from "../live/words";
import { hasAccount } from "../members/players";
import { t } from "../text";
import { Choice, Switch } from "../ui/forms";
import { usePreference } from "../ui/preferences";
import { type Challenge, closeChallenge } from "./api";
import { ChallengeForm } from "./ChallengeForm";
import { USUAL_CLOCKS } from "./ClockChoice";
import { initialOptions } from "./OptionFields";
import type { Lobby } from "./useLobby";

/** The games that always have two seats. */
function twoSeatGames(): string[] {
  return Object.keys(allGames()).filter((name) =>
    gameNamed(name).optionFields.every(({ name }) => name !== "seats"),
  );
}

export function QuickPairing({ lobby }: { lobby: Lobby }) {
  const [game, setGame] = useState(firstGame);
  const [wantsRated, setWantsRated] = usePreference("rated");
  const [customising, setCustomising] = useState(false);
  const mayRate = hasAccount(lobby.player);
  return (
    <section class="quick-pairing" aria-labelledby="quick-pairing">
      <div class="section-head">
        <h2 id="quick-pairing">{t("quick_pairing.find_an_opponent")}</h2>
        <AlertSwitches alerts={lobby.alerts} bell />
      </div>
      <div class="card stack">
        <Choice
          legend={t("quick_pairing.game")}
          values={twoSeatGames()}
          chosen={game}
          label={(name: string) => gameNamed(name).title}
          onChoose={setGame}
        />
        {mayRate && (
          <Switch label={t("quick_pairing.play_for_rating")} on={wantsRated} onChange={setWantsRated} />
        )}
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

/** One press seeks a game, and another calls the search off. */
function Preset({ lobby, game, clock, rated }: PresetProps) {
  const terms = { game, options: initialOptions(gameNamed(game).optionFields), clock, rated };
  const alike = (seek: Challenge) =>
    seek.status === "open" && !seek.opponent && summary(seek) === summary(terms);
  const mine = lobby.challenges.find(alike);
  const waiting = lobby.lists?.seeks.filter((seek) => alike(seek) && seek.challenger.kind !== "bot").length;
  const note = mine
    ? t("quick_pairing.looking")
    : waiting
      ? t("quick_pairing.waiting", { waiting })
      : undefined;
  return (
    <button
      type="button"
      aria-pressed={Boolean(mine)}
      onClick={() => lobby.attempt(() => (mine ? closeChallenge(mine.id, "cancel") : lobby.send(terms)))}
    >
      <strong>{timeControlName(clock)}</strong> {note && <small>{note}</small>}
    </button>
  );
}
