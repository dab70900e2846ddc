/** Lets a player choose a time control. */

import { useState } from "preact/hooks";
import type { Options, TimeControl } from "../api/types";
import type { OptionField } from "../games/game";
import { timeControlName } from "../live/words";
import { t } from "../text";
import { Choice } from "../ui/forms";
import { CustomClock, USUAL_CUSTOM_CLOCK } from "./CustomClock";
import { initialOptions, OptionFields } from "./OptionFields";

/** One chip, and the fields that it opens. */
interface Pace {
  label: string;
  fields: OptionField[];
  isCustom?: boolean;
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
  timed(3, 0),
  timed(3, 2),
  timed(5, 0),
  timed(5, 3),
  timed(10, 0),
  timed(10, 5),
  timed(15, 10),
  timed(30, 20),
];

const allPaces = (): [Pace, ...Pace[]] => [
  preset(),
  ...USUAL_CLOCKS.map(preset),
  {
    label: t("clock.custom"),
    fields: [],
    clock: () => USUAL_CUSTOM_CLOCK,
    isCustom: true,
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
  odds,
  onChoose,
}: {
  initial?: TimeControl;
  /** Offers time odds, which it gives as the chooser's time and then the others'. */
  odds?: boolean;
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
      {pace.isCustom && <CustomClock odds={odds} onChoose={onChoose} />}
      <OptionFields fields={pace.fields} onChange={(change) => choose(pace, { ...values, ...change })} />
    </>
  );
}
