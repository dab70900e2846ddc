/** The page where anyone sets their preferences. Each is saved as it is chosen. */

import "./preferences.css";
import { useState } from "preact/hooks";
import type { Me } from "../api/types";
import { t } from "../text";
import { LANGUAGES, type Language } from "../text/languages";
import { Alert } from "../ui/errors";
import { Choice, Switch } from "../ui/forms";
import { useTitle } from "../ui/frames";
import { Sample } from "./Sample";
import { BOARDS, choose, PIECE_SETS, type Preferences, usePreference } from "./store";

export function PreferencesPage({ me }: { me: Me }) {
  useTitle(t("preferences.title"));
  return (
    <div class="page preferences-page stack">
      <h1>{t("preferences.title")}</h1>
      <div class="titled card">
        <Choices me={me} />
      </div>
    </div>
  );
}

export function Choices({ me }: { me: Me }) {
  const [error, setError] = useState<string>();
  const [board] = usePreference("board");
  const [pieces] = usePreference("pieces");
  const [confirming] = usePreference("confirm_moves");

  function report(saving: Promise<void>) {
    setError(undefined);
    saving.catch(({ message }: Error) => setError(message));
  }

  const toggle = (name: SwitchName) => <Toggle name={name} onSaving={report} />;
  return (
    <div class="preferences">
      <div class="stack">
        <p class="muted small">
          {t(me.preferences ? "preferences.kept_with_account" : "preferences.kept_in_browser")}
        </p>
        <LanguageChoice onSaving={report} />
        <Sample />
      </div>
      <div class="stack">
        <Choice
          legend={t("preferences.board")}
          values={BOARDS}
          chosen={board}
          label={(board) => (
            <>
              <span class="board-swatch" data-board={board} />
              {t("preferences.board_colour", { board })}
            </>
          )}
          onChoose={(board) => report(choose("board", board))}
        />
        <Choice
          legend={t("preferences.pieces")}
          values={PIECE_SETS}
          chosen={pieces}
          label={(pieces) => t("preferences.piece_set", { pieces })}
          onChoose={(pieces) => report(choose("pieces", pieces))}
        />
        <div>
          {toggle("coordinates")}
          {toggle("move_dots")}
          {toggle("figurines")}
        </div>
        <fieldset class="field">
          <legend>{t("preferences.playing")}</legend>
          {toggle("auto_queen")}
          {toggle("confirm_moves")}
          {confirming ? <p class="muted small">{t("preferences.about_confirming")}</p> : toggle("premoves")}
          {toggle("sound")}
          {toggle("hide_ratings")}
          {toggle("quiet")}
        </fieldset>
      </div>
      <Alert message={error} />
    </div>
  );
}

type SwitchName = Exclude<keyof Preferences, "language" | "board" | "pieces">;

interface SavingProps {
  onSaving(saving: Promise<void>): void;
}

function Toggle({ name, onSaving }: SavingProps & { name: SwitchName }) {
  const [on] = usePreference(name);
  return <Switch label={t(`preferences.${name}`)} on={on} onChange={(on) => onSaving(choose(name, on))} />;
}

/** A page has one language for its life, so it is loaded again. */
function LanguageChoice({ onSaving }: SavingProps) {
  const [language] = usePreference("language");
  const change = (code: string) =>
    onSaving(choose("language", (code as Language) || null).then(() => location.reload()));
  return (
    <label class="field">
      {t("preferences.language")}
      <select value={language ?? ""} onChange={(event) => change(event.currentTarget.value)}>
        <option value="">{t("preferences.default_language")}</option>
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
