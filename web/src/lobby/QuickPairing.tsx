import { useState } from "preact/hooks";
import { type Challenge, closeChallenge } from "../api/lobby";
import type { TimeControl } from "../api/types";
import { hasAccount } from "../api/who";
import { GAMES } from "../games/catalogue";
import { USUAL_CLOCKS } from "../home/ClockChoice";
import { initialOptions } from "../home/OptionFields";
import { Switch } from "../home/TermsFields";
import { Switches } from "../notices/Herald";
import { Choice } from "../ui/Choice";
import { usePreference } from "../ui/usePreference";
import { count, summary, timeControlName } from "../words";
import { ChallengeForm } from "./ChallengeForm";
import type { Lobby } from "./useLobby";

/** The games that always have two seats. */
const PAIRED = Object.keys(GAMES).filter((name) =>
  GAMES[name]?.optionFields.every(({ name }) => name !== "seats"),
);

export function QuickPairing({ lobby }: { lobby: Lobby }) {
  const [game, setGame] = useState("chess");
  const [wantsRated, setWantsRated] = usePreference("rated");
  const [customising, setCustomising] = useState(false);
  const mayRate = hasAccount(lobby.player);
  return (
    <section class="quick-pairing" aria-labelledby="quick-pairing">
      <div class="section-head">
        <h2 id="quick-pairing">Find an opponent</h2>
        <Switches herald={lobby.herald} bell />
      </div>
      <div class="card stack">
        <Choice
          legend="Game"
          values={PAIRED}
          chosen={game}
          label={(name: string) => GAMES[name]?.title}
          onChoose={setGame}
        />
        {mayRate && <Switch label="Play for rating" on={wantsRated} onChange={setWantsRated} />}
        <fieldset class="field">
          <legend>Pick a clock to start (minutes + seconds a move)</legend>
          <div class="presets">
            {[...USUAL_CLOCKS, undefined].map((clock) => (
              <Preset lobby={lobby} game={game} clock={clock} rated={mayRate && wantsRated} />
            ))}
            <button type="button" onClick={() => setCustomising(true)}>
              <strong>Other…</strong>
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
  const terms = { game, options: initialOptions(GAMES[game]?.optionFields ?? []), clock, rated };
  const alike = (seek: Challenge) =>
    seek.status === "open" && !seek.opponent && summary(seek) === summary(terms);
  const mine = lobby.challenges.find(alike);
  const waiting = lobby.lists?.seeks.filter((seek) => alike(seek) && seek.challenger.kind !== "bot").length;
  const note = mine ? "Looking…" : waiting ? `${count(waiting, "player")} waiting` : undefined;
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
