/** The page that ranks the players in each rating pool. */

import "./pages.css";
import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Player } from "../api/types";
import { GroupChoice } from "../members/GroupChoice";
import { PlayerName } from "../members/players";
import { preference } from "../preferences/store";
import { t } from "../text";
import { formatNumber } from "../text/format";
import { Pager } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { Choice } from "../ui/forms";
import { useTitle } from "../ui/frames";
import { fetchLeaders, fetchPools } from "./api";
import { inOrder, poolName, RatingFigure } from "./ratings";

const PAGE_ROWS = 20;

/** The chosen group and pool ride in the address, so that Back from a profile returns to them. */
export function LeaderboardsPage({ player }: { player: Player | null }) {
  const [group, setGroup] = useState(new URLSearchParams(location.search).get("group") ?? "");
  const { value, error } = useFetched(() => fetchPools(group), [group]);
  const [chosen, setChosen] = useState(location.hash.slice(1));
  const pools = inOrder(value?.pools ?? []);
  const pool = pools.includes(chosen) ? chosen : pools[0];
  useTitle(t("leaderboards.leaderboards"));

  function choose(pool: string) {
    setChosen(pool);
    history.replaceState(null, "", `#${pool}`);
  }

  function narrow(group: string) {
    setGroup(group);
    history.replaceState(
      null,
      "",
      `${group ? `?${new URLSearchParams({ group })}` : location.pathname}${location.hash}`,
    );
  }

  return (
    <div class="page leaderboards stack">
      <h1>{t("leaderboards.leaderboards")}</h1>
      <GroupChoice value={group} onChange={narrow} />
      <Alert message={error} />
      {value && !pool && <p class="muted">{t("leaderboards.none_yet")}</p>}
      {pool && (
        <>
          <Choice
            legend={t("leaderboards.game")}
            values={pools}
            chosen={pool}
            label={poolName}
            onChoose={choose}
          />
          <Leaders key={group + pool} pool={pool} group={group} player={player} />
        </>
      )}
    </div>
  );
}

function Leaders({ pool, group, player }: { pool: string; group: string; player: Player | null }) {
  const withRatings = !preference("hide_ratings");
  const [page, setPage] = useState(1);
  const { value, error } = useFetched(
    async () => ({ ...(await fetchLeaders(pool, group, page)), firstRank: (page - 1) * PAGE_ROWS + 1 }),
    [page],
  );
  return (
    <>
      <Alert message={error} />
      <table class="leaders card" aria-label={poolName(pool)}>
        <thead>
          <tr>
            <th scope="col">{t("leaderboards.rank")}</th>
            <th scope="col">{t("leaderboards.player")}</th>
            {withRatings && <th scope="col">{t("leaderboards.rating")}</th>}
            <th scope="col">{t("leaderboards.games")}</th>
          </tr>
        </thead>
        <tbody>
          {value?.leaders.map((leader, index) => (
            <tr key={leader.player.id} aria-current={leader.player.id === player?.id}>
              <td>{formatNumber(value.firstRank + index)}</td>
              <th scope="row">
                <PlayerName player={leader.player} />
              </th>
              {withRatings && (
                <td>
                  <RatingFigure {...leader} />
                </td>
              )}
              <td>{formatNumber(leader.games)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager
        label={t("leaderboards.pages_of_the_leaderboard")}
        page={page}
        more={value?.more}
        onTurn={setPage}
      />
      {withRatings && value?.leaders.some(({ provisional }) => provisional) && (
        <p class="muted small">{t("leaderboards.about_provisional")}</p>
      )}
    </>
  );
}
