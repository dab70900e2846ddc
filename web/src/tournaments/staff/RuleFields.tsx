/** The fields for a format's rules, which a new tournament and its settings share. */

import { t } from "../../text";
import { Switch } from "../../ui/forms";
import type { Changes, Format } from "../api";
import { NumberField } from "../controls";

const USUAL_BREAK_S = 60;

interface Props {
  format: Format;
  rules: Changes;
  /** What the pairings were made by can then no longer change. */
  started?: boolean;
  onChange(change: Changes): void;
}

export function LengthField({ format, rules, started, onChange }: Props) {
  if (format === "swiss")
    return (
      <NumberField
        label={t("tournaments.rounds")}
        placeholder={started ? undefined : t("tournaments.to_suit")}
        min={1}
        max={30}
        value={rules.rounds}
        onChange={(rounds) => onChange({ rounds })}
      />
    );
  if (format !== "arena") return null;
  return (
    <NumberField
      label={t("tournaments.minutes")}
      min={1}
      max={720}
      value={rules.minutes}
      onChange={(minutes) => onChange({ minutes })}
    />
  );
}

export function RuleFields({ format, rules, started, onChange }: Props) {
  const toggle = (name: "open_entry" | "keep_apart" | "any_order" | "streaks") => (
    <Switch
      label={t(`tournaments.rule.${name}`)}
      on={!!rules[name]}
      onChange={(on) => onChange({ [name]: on })}
    />
  );
  return (
    <>
      {toggle("open_entry")}
      {format === "swiss" && toggle("keep_apart")}
      {format === "arena" && !started && toggle("streaks")}
      {format === "round_robin" && !started && (
        <>
          <Switch
            label={t("tournaments.two_cycles")}
            on={rules.cycles === 2}
            onChange={(on) => onChange({ cycles: on ? 2 : 1 })}
          />
          {toggle("any_order")}
        </>
      )}
      {format === "ladder" && (
        <NumberField
          label={t("tournaments.reach")}
          min={1}
          max={100}
          value={rules.reach}
          onChange={(reach) => onChange({ reach })}
        />
      )}
      {format !== "arena" && format !== "ladder" && !rules.any_order && (
        <Break seconds={rules.break_s} onChange={onChange} />
      )}
      <NumberField
        label={t("tournaments.first_move")}
        placeholder={t("tournaments.as_usual")}
        min={1}
        max={86_400}
        value={rules.first_move_s}
        onChange={(first_move_s) => onChange({ first_move_s })}
      />
    </>
  );
}

function Break({ seconds, onChange }: { seconds?: number | null; onChange: Props["onChange"] }) {
  const on = typeof seconds === "number";
  return (
    <>
      <Switch
        label={t("tournaments.by_themselves")}
        on={on}
        onChange={(on) => onChange({ break_s: on ? USUAL_BREAK_S : null })}
      />
      {on && (
        <NumberField
          label={t("tournaments.break")}
          min={0}
          max={86_400}
          value={seconds}
          onChange={(seconds) => onChange({ break_s: seconds ?? 0 })}
        />
      )}
    </>
  );
}
