/** Lets a player choose a time control. */

import { useState } from "preact/hooks";
import type { Options, TimeControl } from "../api/types";
import type { OptionField } from "../games/game";
import { timeControlName } from "../live/words";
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

const NO_CLOCK = preset();
const PACES: Pace[] = [
  NO_CLOCK,
  ...USUAL_CLOCKS.map(preset),
  {
    label: "Custom",
    fields: [
      { type: "number", name: "minutes", label: "Minutes each", min: 0, max: 180, initial: 10 },
      { type: "number", name: "seconds", label: "Seconds a move", min: 0, max: 180, initial: 0 },
    ],
    clock: ({ minutes, seconds }) => timed(Number(minutes), Number(seconds)),
  },
  {
    label: "Days",
    fields: [{ type: "number", name: "days", label: "Days a move", min: 1, max: 14, initial: 3 }],
    clock: ({ days }) => ({ days_per_move: Number(days) }),
  },
];

/** It starts at no clock. */
export function ClockChoice({ onChoose }: { onChoose(clock?: TimeControl): void }) {
  const [{ pace, values }, setChoice] = useState({ pace: NO_CLOCK, values: {} });

  function choose(pace: Pace, values = initialOptions(pace.fields)) {
    setChoice({ pace, values });
    onChoose(pace.clock(values));
  }

  return (
    <>
      <Choice
        legend="Clock (minutes + seconds a move)"
        values={PACES}
        chosen={pace}
        label={({ label }) => label}
        onChoose={choose}
      />
      <OptionFields fields={pace.fields} onChange={(change) => choose(pace, { ...values, ...change })} />
    </>
  );
}
