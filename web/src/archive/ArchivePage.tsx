import "./archive.css";
import { useEffect, useState } from "preact/hooks";
import type { Me } from "../api/types";
import { hasAccount } from "../api/who";
import { signInPath } from "../links";
import { Alert } from "../ui/Alert";
import { useTitle } from "../ui/useTitle";
import { exportPath, type Filters, queryOf } from "./api";
import { Explorer } from "./Explorer";
import { FilterForm } from "./FilterForm";
import { FoundGames } from "./GameList";
import { ImportForm } from "./ImportForm";
import { useSearch } from "./useSearch";
import { useTrail } from "./useTrail";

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
  const trail = useTrail(address.fen || undefined);
  const asked = { ...filters, fen: exploring ? trail.here.fen : undefined };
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
      {exploring && <Explorer trail={trail} found={found} stale={stale} />}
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
