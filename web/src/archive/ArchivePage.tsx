/** The archive's page, and the filters that search it. */

import "./archive.css";
import { useEffect, useState } from "preact/hooks";
import type { Me } from "../api/types";
import { allGames } from "../games/catalogue";
import { signInPath } from "../links";
import { hasAccount } from "../members/players";
import { Alert } from "../ui/errors";
import { Select } from "../ui/forms";
import { useTitle } from "../ui/frames";
import { exportPath, type Filters, queryOf } from "./api";
import { Explorer, useVisitedPositions } from "./Explorer";
import { FoundGames, useSearch } from "./GameList";
import { ImportForm } from "./ImportForm";

const FILTER_NAMES = ["player", "game", "result", "imported", "since", "until"];

/** The address holds the filters and the position, so a search can be shared and survives a visit to a game. */
export function ArchivePage({ me }: { me: Me }) {
  useTitle("Archive");
  const [address] = useState(() => Object.fromEntries(new URLSearchParams(location.search)));
  const [initial] = useState<Filters>(() =>
    Object.fromEntries(FILTER_NAMES.map((name) => [name, address[name]])),
  );
  const [filters, setFilters] = useState(initial);
  const [exploring, setExploring] = useState(Boolean(address.fen));
  const [imports, setImports] = useState(0);
  const visited = useVisitedPositions(address.fen || undefined);
  const asked = { ...filters, fen: exploring ? visited.here.fen : undefined };
  const search = useSearch(asked, imports);
  const { found, error, stale } = search;
  useEffect(() => history.replaceState(null, "", `/archive${queryOf(asked)}`), [queryOf(asked)]);

  return (
    <div class="archive page stack">
      <div class="archive-row">
        <h1>Archive</h1>
        <button
          type="button"
          class="button"
          aria-pressed={exploring}
          onClick={() => setExploring(!exploring)}
        >
          Explore positions
        </button>
      </div>
      {exploring && <Explorer visited={visited} found={found} stale={stale} />}
      <Alert message={error} />
      <div class="archive-columns">
        <FilterForm initial={initial} onFilter={setFilters} />
        <section class="archive-found stack" aria-label="Games">
          <div class="archive-row">
            <h2 aria-live="polite">{found && !error ? heading(found.total, exploring) : "Games"}</h2>
            {!error && found && found.total > 0 && (
              <a href={exportPath(asked)} download>
                Export chess games as PGN
              </a>
            )}
          </div>
          {!error && <FoundGames search={search} />}
        </section>
        <section class="archive-import card stack" aria-label="Import">
          <h2>Import</h2>
          {hasAccount(me.player) ? (
            <ImportForm onImported={() => setImports((before) => before + 1)} />
          ) : (
            <p>
              <a href={signInPath()}>Sign in</a> to import games from a PGN file.
            </p>
          )}
          {hasAccount(me.player) && !me.organiser && !me.settings.chat && (
            <p class="muted small">
              Chat is off, so only you and the organiser will see the names and comments in your games.
            </p>
          )}
        </section>
      </div>
    </div>
  );
}

function heading(total: number, exploring: boolean): string {
  const games = total === 1 ? "1 game" : `${total ? total.toLocaleString() : "No"} games`;
  return exploring ? `${games} reached this position` : games;
}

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

function FilterForm({ initial, onFilter }: { initial: Filters; onFilter(filters: Filters): void }) {
  const [open] = useState(() => Object.values(initial).some(Boolean) || innerWidth >= 720);
  const games = Object.entries(allGames()).map(([name, { title }]): [string, string] => [name, title]);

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
