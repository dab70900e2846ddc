/** The lobby's lists: open games, who is here, and games to watch. */

import { useRef, useState } from "preact/hooks";
import type { Player, Summary } from "../api/types";
import { Boards } from "../lessons/Boards";
import { goToTable, tablePath } from "../links";
import { joinTable } from "../live/api";
import { summary } from "../live/words";
import { hasAccount, PlayerList, PlayerName, Versus } from "../members/players";
import { preference } from "../preferences/store";
import { facts, t } from "../text";
import { formatRating, isolate } from "../text/format";
import type { Challenge, Lists } from "./api";
import { ChallengeForm } from "./ChallengeForm";
import { GameRow, Listing } from "./Listing";
import { MemberSearch } from "./MemberSearch";
import { accept } from "./News";
import { useBoards } from "./useBoards";
import type { Lobby } from "./useLobby";
import { termsOf } from "./words";

interface Props {
  lobby: Lobby;
  live: Lists;
}

const sitsAt = ({ seats }: Summary, player: Player | null) =>
  seats.some((sitter) => sitter && sitter.id === player?.id);

export function OpenGames({ lobby, live }: Props) {
  const { player } = lobby;

  const join = (rated: boolean, host: Player | null | undefined, onJoin: () => void) =>
    rated && !hasAccount(player) ? (
      <span class="badge">{t("lobby.needs_an_account")}</span>
    ) : (
      <button
        type="button"
        class="button"
        aria-label={t("lobby.join_named", { name: isolate(host?.name ?? "") })}
        onClick={onJoin}
      >
        {t("lobby.join")}
      </button>
    );

  const seekRow = (seek: Challenge) => (
    <li key={seek.id}>
      <GameRow
        of={seek}
        note={termsOf(seek, player)}
        end={join(seek.rated, seek.challenger, () => accept(lobby, seek.id))}
      >
        <PlayerName player={seek.challenger} />
        {seek.rating !== null && !preference("hide_ratings") && (
          <span class="rating">{formatRating(seek.rating)}</span>
        )}
      </GameRow>
    </li>
  );

  function tableRow(table: Summary, unattended: boolean) {
    const free = t("lobby.free_seats", { count: table.seats.filter((sitter) => !sitter).length });
    const sit = () => lobby.attempt(() => joinTable(table.id, null).then(() => goToTable(table.id)));
    return (
      <li key={table.id}>
        <GameRow
          of={table}
          note={facts(summary(table), free, unattended && t("lobby.host_is_away"))}
          end={join(
            table.rated,
            table.seats.find((sitter) => sitter && sitter.kind !== "computer"),
            sit,
          )}
        >
          <PlayerList players={table.seats} />
        </GameRow>
      </li>
    );
  }

  return (
    <Listing
      title={t("lobby.open_games")}
      pagerLabel={t("lobby.pages_of_open_games")}
      live={live}
      names={["seeks", "waiting"]}
      empty={t("lobby.nobody_waiting_for_opponent")}
      rows={({ seeks, waiting, unattended }) => [
        ...seeks.filter(({ challenger }) => challenger.id !== player?.id).map(seekRow),
        ...waiting
          .filter((table) => !sitsAt(table, player))
          .map((table) => tableRow(table, unattended.includes(table.id))),
      ]}
    />
  );
}

export function WhoIsHere({ lobby, live }: Props) {
  const [opponent, setOpponent] = useState<Player>();
  const row = (other: Player) => (
    <li key={other.id} class="person">
      <PlayerName player={other} />
      <button
        type="button"
        class="button"
        aria-label={t("challenge.named", { name: isolate(other.name) })}
        onClick={() => setOpponent(other)}
      >
        {t("lobby.challenge")}
      </button>
    </li>
  );
  return (
    <>
      <Listing
        title={t("lobby.who_is_here")}
        pagerLabel={t("lobby.pages_who_here")}
        live={live}
        names={["here"]}
        empty={t("lobby.nobody_else_just_now")}
        rows={({ here }) => here.filter(({ id }) => id !== lobby.player?.id).map(row)}
      >
        <MemberSearch except={lobby.player} row={row} />
      </Listing>
      {opponent && <ChallengeForm lobby={lobby} opponent={opponent} onClose={() => setOpponent(undefined)} />}
    </>
  );
}

/** A few as live boards, and the rest as rows. */
export function GamesToWatch({ lobby, live }: Props) {
  const ofOthers = ({ playing }: Lists) => playing.filter((table) => !sitsAt(table, lobby.player));
  const place = useRef<HTMLDivElement>(null);
  const boards = useBoards(
    ofOthers(live).map(({ id }) => id),
    place,
  );
  const row = (table: Summary) => (
    <li key={table.id}>
      <a href={tablePath(table.id)}>
        <GameRow of={table} note={summary(table)}>
          <Versus players={table.seats} />
        </GameRow>
      </a>
    </li>
  );
  return (
    <div ref={place}>
      <Listing
        title={t("lobby.games_to_watch")}
        pagerLabel={t("lobby.pages_games_to_watch")}
        live={live}
        names={["playing"]}
        empty={t("lobby.nobody_else_is_playing")}
        lead={boards.length > 0 ? <Boards tables={boards} /> : undefined}
        rows={(lists) =>
          ofOthers(lists)
            .filter((table) => !boards.some(({ id }) => id === table.id))
            .map(row)
        }
      />
    </div>
  );
}
