import { useState } from "preact/hooks";
import { GAMES } from "../games/catalogue";
import type { Filters } from "./api";
import { Select } from "./Select";

const RESULTS: [string, string][] = [
  ["", "Any"],
  ["won", "The player won"],
  ["lost", "The player lost"],
  ["0", "White, or the first seat, won"],
  ["1", "Black, or the second seat, won"],
  ["draw", "Draw"],
  ["unfinished", "No result"],
];
const SOURCES: [string, string][] = [
  ["", "Any"],
  ["false", "Played here"],
  ["true", "Imported"],
];

export function FilterForm({ initial, onFilter }: { initial: Filters; onFilter(filters: Filters): void }) {
  const [open] = useState(() => Object.values(initial).some(Boolean) || innerWidth >= 720);
  const games = Object.entries(GAMES).map(([name, { title }]): [string, string] => [name, title]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onFilter(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Filters);
  }

  const input = (label: string, name: string, type: "search" | "date") => (
    <label class="field">
      {label}
      <input type={type as "date"} name={name} defaultValue={initial[name]} maxLength={80} />
    </label>
  );

  return (
    <details class="archive-filters card" open={open}>
      <summary>Filters</summary>
      <form onSubmit={submit}>
        {input("Player", "player", "search")}
        <Select label="Game" name="game" options={[["", "Any"], ...games]} initial={initial.game} />
        <Select label="Result" name="result" options={RESULTS} initial={initial.result} />
        <Select label="Source" name="imported" options={SOURCES} initial={initial.imported} />
        {input("From", "since", "date")}
        {input("To", "until", "date")}
        <button type="submit" class="button primary">
          Search
        </button>
      </form>
    </details>
  );
}
