/** Searches the archive, and lists the games found. */

import "./games.css";
import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Player } from "../api/types";
import { allGames, gameAt, seatName } from "../games/catalogue";
import { tablePath } from "../links";
import { timeControlName } from "../live/words";
import { PlayerName } from "../members/players";
import { facts, t } from "../text";
import { formatDate } from "../text/format";
import { Pager } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { pageInAddress, putInAddress } from "./address";
import { type ArchivedGame, type Filters, type Found, queryOf, searchArchive } from "./api";

/** The games played here, newest first: everyone's, or one player's, with how each went for them. */
export function GameList({ player }: { player?: Player }) {
  const search = useSearch({ player: player?.name, imported: "false" });
  return (
    <div class="stack">
      <Alert message={search.error} />
      {search.found?.total === 0 && <p class="muted">{t("archive.no_finished_games_yet")}</p>}
      <FoundGames search={search} player={player} />
    </div>
  );
}

export function FoundGames({ search: { found, page, turnTo }, player }: { search: Search; player?: Player }) {
  if (!found?.total) return null;
  return (
    <>
      <ul class="archived-games card">
        {found.games.map((game) => (
          <li key={game.id}>
            <GameLink archived={game} player={player} />
          </li>
        ))}
      </ul>
      <Pager label={t("archive.pages_of_games")} page={page} more={found.more} onTurn={turnTo} />
    </>
  );
}

function GameLink({ archived, player }: { archived: ArchivedGame; player?: Player }) {
  const { id, seats, outcome, clock, rated, date, event } = archived;
  const game = allGames()[archived.game];
  if (!game) return null;
  const imported = seats[0]?.kind === "imported";
  const terms = imported
    ? [event ?? t("archive.imported")]
    : [timeControlName(clock), rated && t("archive.rated")];
  return (
    <a href={tablePath(id)}>
      <span class="archived-seats">
        {seats.map((player, seat) => (
          <span class={seat === outcome.winner ? "winner" : undefined}>
            <game.SeatIcon seat={seat} />
            <PlayerName player={player} unlinked />{" "}
          </span>
        ))}
      </span>
      <span class="archived-result">
        <Result archived={archived} player={player} />{" "}
        <span class="muted small">{date && formatDate(date)}</span>{" "}
      </span>
      <span class="archived-terms muted small clipped">{facts(game.title, ...terms)}</span>
    </a>
  );
}

function Result({ archived, player }: { archived: ArchivedGame; player?: Player }) {
  const { winner, reason } = archived.outcome;
  const seat = archived.seats.findIndex(({ id }) => id === player?.id);
  if (reason === "unfinished") return <>{t("archive.no_result")}</>;
  if (seat >= 0) {
    const result = winner === null ? "drew" : winner === seat ? "won" : "lost";
    return <strong class={result}>{t("archive.result_for_player", { result })}</strong>;
  }
  return (
    <>
      {winner === null
        ? t("archive.draw")
        : t("archive.side_won", { side: seatName(gameAt(archived), winner) })}
    </>
  );
}

interface Search {
  found?: Found;
  /** Whether `found` is not the answer to the filters as they now stand. */
  stale: boolean;
  error?: string;
  page: number;
  turnTo(page: number): void;
}

/**
 * Starts again from the first page when the filters or the `revision` change.
 * The address holds the page, so that Back from a game returns to it.
 */
export function useSearch(filters: Filters, revision = 0): Search {
  const asked = `${revision}${queryOf(filters)}`;
  const [turned, setTurned] = useState(() => ({ asked, page: pageInAddress() }));
  if (turned.asked !== asked) setTurned({ asked, page: 1 });
  const page = turned.asked === asked ? turned.page : 1;
  useEffect(() => putInAddress({ page: page > 1 ? `${page}` : undefined }), [page]);
  const load = async () => ({ asked, found: await searchArchive(filters, page) });
  const { value, error } = useFetched(load, [asked, page]);
  const turnTo = (page: number) => setTurned({ asked, page });
  return { found: value?.found, stale: value?.asked !== asked, error, page, turnTo };
}
