import type { ComponentChildren } from "preact";

interface Props<Value> {
  legend: string;
  values: Value[];
  chosen: Value;
  label(value: Value): ComponentChildren;
  onChoose(value: Value): void;
}

/** Radio buttons drawn as chips. */
export function Choice<Value>({ legend, values, chosen, label, onChoose }: Props<Value>) {
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class="chips">
        {values.map((value) => (
          <label class="chip">
            <input type="radio" name={legend} checked={value === chosen} onChange={() => onChoose(value)} />
            {label(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
