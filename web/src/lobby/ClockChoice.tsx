/** Lets a player choose a time control. */

import { useState } from "preact/hooks";
import type { Options, TimeControl } from "../api/types";
import type { OptionField } from "../games/game";
import { timeControlName } from "../live/words";
import { t } from "../text";
import { Choice } from "../ui/forms";
import { initialOptions, OptionFields } from "./OptionFields";

/** One chip, and the fields that it opens. */
interface Pace {
  label: string;
  fields: OptionField[];
  clock(values: Options): TimeControl | undefined;
}

const timed = (minutes: number, increment_s: number) => ({ initial_s: minutes * 60, increment_s });
const preset = (clock?: TimeControl): Pace => ({
  label: timeControlName(clock),
  fields: [],
  clock: () => clock,
});

export const USUAL_CLOCKS = [
  timed(1, 0),
  timed(3, 2),
  timed(5, 3),
  timed(10, 5),
  timed(15, 10),
  timed(30, 20),
];

const allPaces = (): [Pace, ...Pace[]] => [
  preset(),
  ...USUAL_CLOCKS.map(preset),
  {
    label: t("clock.custom"),
    fields: [
      { type: "number", name: "minutes", label: t("clock.minutes_each"), min: 0, max: 180, initial: 10 },
      { type: "number", name: "seconds", label: t("clock.seconds_a_move"), min: 0, max: 180, initial: 0 },
    ],
    clock: ({ minutes, seconds }) => timed(Number(minutes), Number(seconds)),
  },
  {
    label: t("clock.by_days"),
    fields: [{ type: "number", name: "days", label: t("clock.days_field"), min: 1, max: 14, initial: 3 }],
    clock: ({ days }) => ({ days_per_move: Number(days) }),
  },
];

/** It starts at `initial`, if that is one of the usual clocks, and else at no clock. */
export function ClockChoice({
  initial,
  onChoose,
}: {
  initial?: TimeControl;
  onChoose(clock?: TimeControl): void;
}) {
  const [paces] = useState(allPaces);
  const first = paces.find(({ label }) => label === timeControlName(initial)) ?? paces[0];
  const [{ pace, values }, setChoice] = useState({ pace: first, values: {} });

  function choose(pace: Pace, values = initialOptions(pace.fields)) {
    setChoice({ pace, values });
    onChoose(pace.clock(values));
  }

  return (
    <>
      <Choice
        legend={t("clock.legend")}
        values={paces}
        chosen={pace}
        label={({ label }) => label}
        onChoose={choose}
      />
      <OptionFields fields={pace.fields} onChange={(change) => choose(pace, { ...values, ...change })} />
    </>
  );
}
