/** The lobby's lists: open games, who is here, and games to watch. */

import { useState } from "preact/hooks";
import type { Player, Summary } from "../api/types";
import { goToTable, tablePath } from "../links";
import { joinTable } from "../live/api";
import { count, isolate, summary } from "../live/words";
import { hasAccount, PlayerName } from "../members/players";
import type { Challenge, Lists } from "./api";
import { ChallengeForm } from "./ChallengeForm";
import { accept } from "./Challenges";
import { GameRow, Listing, SeatedPlayers } from "./Listing";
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
      <span class="badge">Needs an account</span>
    ) : (
      <button type="button" class="button" aria-label={`Join ${isolate(host?.name ?? "")}`} onClick={onJoin}>
        Join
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
        {seek.rating !== null && <span class="rating">{Math.round(seek.rating)}</span>}
      </GameRow>
    </li>
  );

  function tableRow(table: Summary) {
    const free = count(table.seats.filter((sitter) => !sitter).length, "free seat");
    const sit = () => lobby.attempt(() => joinTable(table.id, null).then(() => goToTable(table.id)));
    return (
      <li key={table.id}>
        <GameRow
          of={table}
          note={`${summary(table)} · ${free}`}
          end={join(table.rated, table.seats.find(Boolean), sit)}
        >
          <SeatedPlayers players={table.seats} between=", " />
        </GameRow>
      </li>
    );
  }

  return (
    <Listing
      title="Open games"
      live={live}
      names={["seeks", "waiting"]}
      empty="Nobody is waiting for an opponent."
      rows={({ seeks, waiting }) => [
        ...seeks.filter(({ challenger }) => challenger.id !== player?.id).map(seekRow),
        ...waiting.filter((table) => !sitsAt(table, player)).map(tableRow),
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
        aria-label={`Challenge ${isolate(other.name)}`}
        onClick={() => setOpponent(other)}
      >
        Challenge
      </button>
    </li>
  );
  return (
    <>
      <Listing
        title="Who is here"
        live={live}
        names={["here"]}
        empty="Nobody else, just now."
        rows={({ here }) => here.filter(({ id }) => id !== lobby.player?.id).map(row)}
      />
      {opponent && <ChallengeForm lobby={lobby} opponent={opponent} onClose={() => setOpponent(undefined)} />}
    </>
  );
}

export function GamesToWatch({ lobby, live }: Props) {
  const row = (table: Summary) => (
    <li key={table.id}>
      <a href={tablePath(table.id)}>
        <GameRow of={table} note={summary(table)}>
          <SeatedPlayers players={table.seats} between=" v " />
        </GameRow>
      </a>
    </li>
  );
  return (
    <Listing
      title="Games to watch"
      live={live}
      names={["playing"]}
      empty="Nobody else is playing."
      rows={({ playing }) => playing.filter((table) => !sitsAt(table, lobby.player)).map(row)}
    />
  );
}
