import type { Options } from "../api/types";
import type { OptionField } from "../games/game";

export function OptionFields({
  fields,
  onChange,
}: {
  fields: OptionField[];
  onChange(change: Options): void;
}) {
  if (fields.length === 0) return null;
  return (
    <div class="option-fields">
      {fields.map((field) =>
        "min" in field ? (
          <label class="field">
            {field.label}
            <input
              type="number"
              required
              min={field.min}
              max={field.max}
              defaultValue={String(field.initial)}
              onInput={(event) => onChange({ [field.name]: event.currentTarget.valueAsNumber })}
            />
          </label>
        ) : (
          <label class="switch">
            <input
              type="checkbox"
              defaultChecked={field.initial}
              onChange={(event) => onChange({ [field.name]: event.currentTarget.checked })}
            />
            {field.label}
          </label>
        ),
      )}
    </div>
  );
}
