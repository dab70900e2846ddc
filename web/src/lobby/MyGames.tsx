/** The home page's list of the player's own games. */

import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Player, Summary } from "../api/types";
import { tablePath } from "../links";
import { fetchMyTables } from "../live/api";
import { headline, nameAt, seatOf, summary } from "../live/words";
import { PlayerList } from "../members/players";
import { t } from "../text";
import { Pager } from "../ui/buttons";
import { Alert } from "../ui/errors";
import type { Mine } from "./api";
import { GameRow } from "./Listing";

interface Props {
  player: Player;
  mine?: Mine;
}

export function awaitsMove(table: Summary, player: Player | null): boolean {
  return table.status === "playing" && table.turn === seatOf(table, player);
}

export function MyGames({ player, mine }: Props) {
  const [all, setAll] = useState(false);
  return (
    <section class="listing" aria-labelledby="my-games">
      <div class="section-head">
        <h2 id="my-games">{t("home.my_games")}</h2>
        <button type="button" onClick={() => setAll(!all)}>
          {all ? t("home.show_fewer") : t("home.show_all")}
        </button>
      </div>
      {!all && mine && mine.unfinished > mine.tables.length && (
        <p class="muted small">
          {t("home.first_of_my_games", { shown: mine.tables.length, count: mine.unfinished })}
        </p>
      )}
      {all ? <AllGames player={player} mine={mine} /> : <Rows player={player} tables={mine?.tables} />}
    </section>
  );
}

function AllGames({ player, mine }: Props) {
  const [page, setPage] = useState(1);
  const { value, error } = useFetched(() => fetchMyTables(page), [page, mine]);
  return (
    <>
      <Alert message={error} />
      <Rows player={player} tables={value?.tables} />
      <Pager label={t("home.pages_of_my_games")} page={page} more={value?.more} onTurn={setPage} />
    </>
  );
}

function Rows({ player, tables }: { player: Player; tables?: Summary[] }) {
  if (!tables) return null;
  if (tables.length === 0) return <p class="nothing">{t("home.no_games")}</p>;
  return (
    <ul class="rows card">
      {tables.map((table) => (
        <Row key={table.id} table={table} player={player} />
      ))}
    </ul>
  );
}

function Row({ table, player }: { table: Summary; player: Player }) {
  const mySeat = seatOf(table, player);
  const opponents = table.seats.filter((sitter, seat) => sitter && seat !== mySeat);
  const myTurn = awaitsMove(table, player);
  const badge = <span class={myTurn ? "badge my-turn" : "badge clipped"}>{headline(table, mySeat)}</span>;
  return (
    <li>
      <a href={tablePath(table.id)}>
        <GameRow of={table} note={summary(table)} end={badge}>
          {table.pass_and_play ? (
            table.seats
              .map((_, seat) => nameAt(table, seat))
              .reduce((one, other) => t("lobby.versus", { one, other }))
          ) : opponents.length > 0 ? (
            <PlayerList players={opponents} />
          ) : (
            t("home.invitation")
          )}
        </GameRow>
      </a>
    </li>
  );
}
