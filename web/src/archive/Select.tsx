interface Props {
  label: string;
  name: string;
  /** The words for each value. A list, since an object would put numbers first. */
  options: [value: string, words: string][];
  initial?: string;
}

export function Select({ label, name, options, initial }: Props) {
  return (
    <label class="field">
      {label}
      <select name={name}>
        {options.map(([value, words]) => (
          <option value={value} selected={value === initial || undefined}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
