/** The fields of a clock of one's own. Delays, stages and time odds are folded away. */

import { useState } from "preact/hooks";
import type { Options, TimeControl } from "../api/types";
import type { OptionField } from "../games/game";
import { BONUSES, timeOdds } from "../live/clockWords";
import { t } from "../text";
import { Choice } from "../ui/forms";
import { OptionFields } from "./OptionFields";

const MOST_STAGES = 3;
const MOST_MINUTES = 180;
const LAST_MOVE = 200;

type Bonus = (typeof BONUSES)[number];

interface Settings {
  values: Options;
  bonus: Bonus;
  stages: Options[];
}

const USUAL: Settings = { values: { minutes: 10, seconds: 0 }, bonus: "increment_s", stages: [] };
export const USUAL_CUSTOM_CLOCK = clockOf(USUAL);

function clockOf({ values: { minutes, seconds, theirs }, bonus, stages }: Settings): TimeControl {
  const initial_s = 60 * Number(minutes ?? 0);
  const plain = { initial_s, increment_s: 0, [bonus]: Number(seconds ?? 0) };
  const seats_s = theirs && theirs !== minutes ? [initial_s, 60 * Number(theirs)] : [];
  if (bonus === "increment_s" && stages.length === 0 && seats_s.length === 0) return plain;
  return {
    delay_s: 0,
    bronstein_s: 0,
    ...plain,
    stages: stages.map(({ move, extra }) => ({
      after_moves: Number(move ?? 0),
      add_s: 60 * Number(extra ?? 0),
    })),
    seats_s,
  };
}

/** Lays out odds of [mine, theirs] by seat. While the seat is yet to be drawn, mine comes first. */
export function seatedClock(clock: TimeControl | undefined, seats: number[], mySeat = 0) {
  const [mine, theirs] = timeOdds(clock);
  if (!clock || mine === undefined || theirs === undefined) return clock;
  return { ...clock, seats_s: seats.map((seat) => (seat === mySeat ? mine : theirs)) };
}

function number(name: string, label: string, min: number, max: number, initial: unknown): OptionField {
  return { type: "number", name, label, min, max, initial: Number(initial ?? min) };
}

export function CustomClock({ odds, onChoose }: { odds?: boolean; onChoose(clock: TimeControl): void }) {
  const [settings, setSettings] = useState(USUAL);
  const { values, bonus, stages } = settings;

  function change(changes: Partial<Settings>) {
    setSettings({ ...settings, ...changes });
    onChoose(clockOf({ ...settings, ...changes }));
  }
  const changeValues = (changes: Options) => change({ values: { ...values, ...changes } });
  const moveBefore = (place: number) => Number(stages[place - 1]?.move ?? 1);
  const nextMove = stages.length ? Math.min(moveBefore(stages.length) + 20, LAST_MOVE) : 40;
  const theirs: OptionField = {
    type: "number",
    name: "theirs",
    label: t("club_clock.opponent_minutes"),
    min: 1,
    max: MOST_MINUTES,
    placeholder: String(values.minutes ?? 0),
  };

  return (
    <>
      <OptionFields
        fields={[
          number(
            "minutes",
            t("clock.minutes_each"),
            values.theirs ? 1 : 0,
            MOST_MINUTES,
            USUAL.values.minutes,
          ),
          number("seconds", t("clock.seconds_a_move"), 0, 180, USUAL.values.seconds),
        ]}
        onChange={changeValues}
      />
      {/* A browser cannot point at a wrong field that is folded away. */}
      <details
        class="club-clock"
        onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute("open", "")}
      >
        <summary>{t("club_clock.more")}</summary>
        <div class="stack">
          <Choice
            legend={t("club_clock.bonus_legend")}
            values={[...BONUSES]}
            chosen={bonus}
            label={(kind: Bonus) => t("club_clock.bonus", { kind })}
            onChoose={(bonus: Bonus) => change({ bonus })}
          />
          {stages.map((stage, place) => (
            <OptionFields
              fields={[
                number("extra", t("club_clock.add_minutes"), 1, MOST_MINUTES, stage.extra),
                number("move", t("club_clock.after_move"), moveBefore(place) + 1, LAST_MOVE, stage.move),
              ]}
              onChange={(changes) =>
                change({ stages: stages.map((each) => (each === stage ? { ...each, ...changes } : each)) })
              }
            />
          ))}
          {stages.length < MOST_STAGES && (
            <button
              type="button"
              class="button"
              onClick={() => change({ stages: [...stages, { move: nextMove, extra: 30 }] })}
            >
              {t("club_clock.add_stage")}
            </button>
          )}
          {stages.length > 0 && (
            <button type="button" class="button" onClick={() => change({ stages: stages.slice(0, -1) })}>
              {t("club_clock.remove_stage")}
            </button>
          )}
          {odds && <OptionFields fields={[theirs]} onChange={changeValues} />}
        </div>
      </details>
    </>
  );
}
