/** Says which tournament a game belongs to. Other games never load this. */

import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Table } from "../api/types";
import { tournamentPath } from "../links";
import { facts, rich, t } from "../text";
import {
  fetchPairings,
  fetchPulse,
  fetchTournament,
  type Pairing,
  type Tournament,
} from "../tournaments/api";
import { formatName, hasRounds, roundName } from "../tournaments/words";
import { formatDuration, useCountdown } from "./countdown";

/** Seldom, since every player in an arena asks. */
const ASK_EVERY_MS = 15_000;
const SOONEST_MS = 1000;

interface Props {
  id: string;
  table: Table;
  /** The id of the player who is looking, if they sit here. */
  sitter?: string;
}

export function TournamentLine({ id, table, sitter }: Props) {
  const { value } = useFetched(() => fetchPlace(id, table, sitter), [table.status]);
  if (!value) return null;
  const { tournament, pairing } = value;
  const me = tournament.entrants.find(({ player }) => player === sitter);
  const inArena = tournament.format === "arena";
  const where = pairing && hasRounds(tournament) && pairing;
  return (
    <>
      <p class="small">
        {rich("playing.where", {
          name: (
            <a href={tournamentPath(id)}>
              <bdi>{tournament.name}</bdi>
            </a>
          ),
          place: where
            ? facts(roundName(tournament, where.round), t("playing.board", { board: where.board }))
            : formatName(tournament.format),
        })}
      </p>
      {inArena && table.status === "playing" && <ArenaTime tournament={tournament} />}
      {inArena && table.status === "over" && pairing?.scored === false && (
        <p class="prompt small">{t("playing.was_not_scored")}</p>
      )}
      {inArena && table.status === "over" && me?.attendance === "in" && tournament.status === "running" && (
        <p class="muted small">{t("playing.next_game_opens")}</p>
      )}
      {me?.attendance === "no_show" && tournament.status === "running" && (
        <p class="prompt small">{t("playing.left_out")}</p>
      )}
    </>
  );
}

async function fetchPlace(id: string, table: Table, sitter?: string) {
  const tournament = await fetchTournament(id, sitter ? 0 : undefined);
  const isHere = (pairing: Pairing) => pairing.table === table.id;
  const entrant = tournament.entrants.find(({ player }) => player === (sitter ?? table.seats[0]?.id))?.id;
  const pairing =
    tournament.pairings.find(isHere) ??
    (entrant ? (await fetchPairings(id, { entrant })).pairings.find(isHere) : undefined);
  return { tournament, pairing };
}

function ArenaTime({ tournament }: { tournament: Tournament }) {
  const { budgetMs, sinceMs } = useArenaEnd(tournament);
  const leftMs = useCountdown(budgetMs ?? 0, sinceMs, Boolean(budgetMs));
  if (budgetMs === undefined) return null;
  return budgetMs > 0 ? (
    <p class="deadline muted small">{t("playing.arena_ends_in", { time: formatDuration(leftMs) })}</p>
  ) : (
    <p class="prompt small" role="status">
      {t("playing.will_not_be_scored")}
    </p>
  );
}

/** Only the server says that time is up, since an outage puts the end off. */
function useArenaEnd({ id }: Tournament): { budgetMs?: number; sinceMs: number } {
  const [asked, setAsked] = useState(0);
  const { value } = useFetched(
    async () => ({ budgetMs: (await fetchPulse(id)).left_ms ?? 0, sinceMs: performance.now() }),
    [asked],
  );
  useEffect(() => {
    if (value?.budgetMs === 0) return;
    const waitMs = Math.max(SOONEST_MS, Math.min(ASK_EVERY_MS, value?.budgetMs ?? ASK_EVERY_MS));
    const timer = setInterval(() => setAsked(performance.now()), waitMs);
    return () => clearInterval(timer);
  }, [value]);
  return value ?? { sinceMs: 0 };
}
