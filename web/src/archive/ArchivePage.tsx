/** The archive's page, and the filters that search it. */

import "./archive.css";
import { useEffect, useState } from "preact/hooks";
import type { Me } from "../api/types";
import { allGames } from "../games/catalogue";
import { signInPath } from "../links";
import { GroupChoice } from "../members/GroupChoice";
import { hasAccount } from "../members/players";
import { linkTo, rich, t } from "../text";
import { Alert } from "../ui/errors";
import { Select } from "../ui/forms";
import { useTitle } from "../ui/frames";
import { inAddress, putInAddress } from "./address";
import { exportPath, type Filters, queryOf } from "./api";
import { Explorer, useVisitedPositions } from "./Explorer";
import { FoundGames, useSearch } from "./GameList";
import { ImportForm } from "./ImportForm";
import { KeptImports } from "./KeptImports";

const FILTER_NAMES = ["player", "game", "result", "imported", "since", "until", "group"];

/** The address holds the filters and the position, so a search can be shared and survives a visit to a game. */
export function ArchivePage({ me }: { me: Me }) {
  useTitle(t("archive.archive"));
  const [address] = useState(inAddress);
  const [initial] = useState<Filters>(() =>
    Object.fromEntries(FILTER_NAMES.map((name) => [name, address[name]])),
  );
  const [filters, setFilters] = useState(initial);
  const [exploring, setExploring] = useState(Boolean(address.fen));
  const [imports, setImports] = useState(0);
  const searchAgain = () => setImports((before) => before + 1);
  const visited = useVisitedPositions(address.fen || undefined);
  const asked = { ...filters, fen: exploring ? visited.here.fen : undefined };
  const search = useSearch(asked, imports);
  const { found, error, stale } = search;
  useEffect(() => putInAddress(asked), [queryOf(asked)]);

  return (
    <div class="archive page stack">
      <div class="archive-row">
        <h1>{t("archive.archive")}</h1>
        <button
          type="button"
          class="button"
          aria-pressed={exploring}
          onClick={() => setExploring(!exploring)}
        >
          {t("archive.explore_positions")}
        </button>
      </div>
      {exploring && <Explorer visited={visited} found={found} stale={stale} />}
      <Alert message={error} />
      <div class="archive-columns">
        <FilterForm initial={initial} onFilter={setFilters} />
        <section class="archive-found stack" aria-label={t("archive.games")}>
          <div class="archive-row">
            <h2 aria-live="polite">
              {found && !error ? heading(found.total, exploring) : t("archive.games")}
            </h2>
            {!error && found?.has_pgn && (
              <a href={exportPath(asked)} download>
                {t("archive.export_chess_games_as_pgn")}
              </a>
            )}
            {!error && found && found.total > 0 && !found.has_pgn && (
              <p class="muted small">{t("archive.only_chess_is_exported")}</p>
            )}
          </div>
          {!error && <FoundGames search={search} />}
        </section>
        <section class="archive-import card stack" aria-label={t("archive.import")}>
          <h2>{t("archive.import")}</h2>
          {hasAccount(me.player) ? (
            <>
              <ImportForm onImported={searchAgain} />
              <KeptImports key={queryOf(asked)} filters={asked} revision={imports} onDeleted={searchAgain} />
            </>
          ) : (
            <p>{rich("archive.sign_in_to_import", { link: linkTo(signInPath()) })}</p>
          )}
          {hasAccount(me.player) && !me.organiser && !me.settings.chat && (
            <p class="muted small">{t("archive.chat_is_off")}</p>
          )}
        </section>
      </div>
    </div>
  );
}

function heading(total: number, exploring: boolean): string {
  return t(exploring ? "archive.found_at_position" : "archive.found", { total });
}

const results = (): [string, string][] => [
  ["", t("archive.any")],
  ["won", t("archive.the_player_won")],
  ["lost", t("archive.the_player_lost")],
  ["0", t("archive.white_or_first_seat_won")],
  ["1", t("archive.black_or_second_seat_won")],
  ["draw", t("archive.draw")],
  ["unfinished", t("archive.no_result")],
];
const sources = (): [string, string][] => [
  ["", t("archive.any")],
  ["false", t("archive.played_here")],
  ["true", t("archive.imported")],
];

function FilterForm({ initial, onFilter }: { initial: Filters; onFilter(filters: Filters): void }) {
  const [open] = useState(() => Object.values(initial).some(Boolean) || innerWidth >= 720);
  const [group, setGroup] = useState(initial.group ?? "");
  const games = Object.entries(allGames()).map(([name, { title }]): [string, string] => [name, title]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onFilter({ ...(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Filters), group });
  }

  const input = (label: string, name: string, type: "search" | "date") => (
    <label class="field">
      {label}
      <input type={type as "date"} name={name} defaultValue={initial[name]} maxLength={80} />
    </label>
  );

  return (
    <details class="archive-filters card" open={open}>
      <summary>{t("archive.filters")}</summary>
      <form onSubmit={submit}>
        {input(t("archive.player"), "player", "search")}
        <GroupChoice value={group} onChange={setGroup} />
        <Select
          label={t("archive.game")}
          name="game"
          options={[["", t("archive.any")], ...games]}
          initial={initial.game}
        />
        <Select label={t("archive.result")} name="result" options={results()} initial={initial.result} />
        <Select label={t("archive.source")} name="imported" options={sources()} initial={initial.imported} />
        {input(t("archive.from"), "since", "date")}
        {input(t("archive.to"), "until", "date")}
        <button type="submit" class="button primary">
          {t("archive.search")}
        </button>
      </form>
    </details>
  );
}
