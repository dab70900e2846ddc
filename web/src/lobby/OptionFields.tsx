/** Draws the fields that a game or a clock describes. */

import type { Options } from "../api/types";
import type { OptionField } from "../games/game";

interface Props {
  fields: OptionField[];
  onChange(change: Options): void;
}

export function initialOptions(fields: OptionField[]): Options {
  return Object.fromEntries(
    fields.flatMap((field) => ("initial" in field ? [[field.name, field.initial]] : [])),
  );
}

export function OptionFields({ fields, onChange }: Props) {
  if (fields.length === 0) return null;
  return (
    <div class="option-fields">
      {fields.map((field) => (
        <Field key={field.name} field={field} onChange={(value) => onChange({ [field.name]: value })} />
      ))}
    </div>
  );
}

function Field({ field, onChange }: { field: OptionField; onChange(value: Options[string]): void }) {
  switch (field.type) {
    case "number":
      return (
        <label class="field">
          {field.label}
          <input
            type="number"
            required={!field.placeholder}
            placeholder={field.placeholder}
            min={field.min}
            max={field.max}
            defaultValue={field.initial?.toString()}
            onInput={({ currentTarget: { value } }) => onChange(value ? Number(value) : undefined)}
          />
        </label>
      );
    case "text":
      return (
        <label class="field wide">
          {field.label}
          <input
            type="text"
            placeholder={field.placeholder}
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => onChange(event.currentTarget.value.trim() || undefined)}
          />
        </label>
      );
    case "choice":
      return (
        <label class="field wide">
          {field.label}
          <select onChange={(event) => onChange(event.currentTarget.value)}>
            {field.choices.map(([value, words]) => (
              <option value={value} selected={value === field.initial || undefined}>
                {words}
              </option>
            ))}
          </select>
        </label>
      );
    case "switch":
      return (
        <label class="switch">
          <input
            type="checkbox"
            defaultChecked={field.initial}
            onChange={(event) => onChange(event.currentTarget.checked)}
          />
          {field.label}
        </label>
      );
  }
}
