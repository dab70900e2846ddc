import "./games.css";
import { GAMES } from "../games/catalogue";
import { tablePath } from "../links";
import { Alert } from "../ui/Alert";
import { Pager } from "../ui/Pager";
import { PlayerName } from "../ui/PlayerName";
import { timeControlName } from "../words";
import type { ArchivedGame } from "./api";
import { type Search, useSearch } from "./useSearch";

/** The games played here, newest first: everyone's, or those of the account named `player`. */
export function GameList({ player }: { player?: string }) {
  const search = useSearch({ player, imported: "false" });
  return (
    <div class="stack">
      <Alert message={search.error} />
      {search.found?.total === 0 && <p class="muted">No finished games yet.</p>}
      <FoundGames search={search} />
    </div>
  );
}

export function FoundGames({ search: { found, page, turnTo } }: { search: Search }) {
  if (!found?.total) return null;
  return (
    <>
      <ul class="archived-games card">
        {found.games.map((game) => (
          <li key={game.id}>
            <GameLink archived={game} />
          </li>
        ))}
      </ul>
      <Pager of="games" page={page} more={found.more} onTurn={turnTo} />
    </>
  );
}

function GameLink({ archived }: { archived: ArchivedGame }) {
  const { id, seats, outcome, clock, rated, date, event } = archived;
  const game = GAMES[archived.game];
  if (!game) return null;
  const imported = seats[0]?.kind === "imported";
  const terms = imported ? [event ?? "Imported"] : [timeControlName(clock), rated && "Rated"];
  const undecided = outcome.reason === "unfinished" ? "No result" : "Draw";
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
        {outcome.winner === null ? undecided : `${game.seatNames[outcome.winner]} won`}{" "}
        <span class="muted small">{date}</span>{" "}
      </span>
      <span class="archived-terms muted small clipped">
        {[game.title, ...terms].filter(Boolean).join(" · ")}
      </span>
    </a>
  );
}
