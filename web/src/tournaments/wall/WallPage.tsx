/** A tournament on a projector. It turns its own pages, and needs no touching from the entries to the podium. */

import "./wall.css";
import { useEffect, useState } from "preact/hooks";
import type { SmallBoard } from "../../lessons/api";
import { addressIsLoopback, tournamentPath } from "../../links";
import { formatDuration } from "../../live/countdown";
import { QrCode } from "../../members/organiser/QrCode";
import { t } from "../../text";
import { Alert, ErrorPage } from "../../ui/errors";
import { useTitle } from "../../ui/frames";
import { fetchLiveBoards, type Tournament } from "../api";
import { withoutDraft } from "../byName";
import { Podium } from "../Podium";
import { useTournament } from "../useTournament";
import { hasRounds, progressName, termsName } from "../words";
import { type Room, type Slide, Slideshow } from "./Slideshow";
import { boardSlides, entrantSlides, pairingSlides, standingSlides } from "./slides";
import { useWakeLock } from "./useWakeLock";

const BOARDS_EVERY_MS = 1000;
/** For this long after a round is paired, people are looking for their boards. */
const SEATING_MS = 60_000;

export function WallPage({ id }: { id: string }) {
  const { tournament, pulse, error } = useTournament(id);
  useWakeLock();
  useTitle(tournament?.name ?? t("event.tournaments"));
  return (
    <div class="wall">
      {tournament && <Wall tournament={withoutDraft(tournament)} leftMs={pulse?.left_ms ?? null} />}
      {tournament && <Alert message={error} />}
      {!tournament && error && <ErrorPage title={t("site.something_went_wrong")}>{error}</ErrorPage>}
    </div>
  );
}

function Wall({ tournament, leftMs }: { tournament: Tournament; leftMs: number | null }) {
  const { name, status, round } = tournament;
  const tables = useLiveBoards(tournament);
  const seating = useSeating(tournament);
  return (
    <>
      <header>
        <div>
          <h1 class="clipped" dir="auto">
            {name}
          </h1>
          <p class="clipped">{termsName(tournament)}</p>
        </div>
        <p class="progress">
          {leftMs === null ? (
            <strong>{progressName(tournament)}</strong>
          ) : (
            <>
              {hasRounds(tournament) ? t("wall.next_round_in") : t("wall.time_left")}
              <strong role="timer">{formatDuration(leftMs)}</strong>
            </>
          )}
        </p>
      </header>
      <div class={`wall-body ${status}`}>
        {status === "open" && <Joining tournament={tournament} />}
        {status === "finished" && <Podium tournament={tournament} />}
        <Slideshow
          key={`${status}/${round}`}
          slidesFor={(room) => slidesOf(tournament, tables, seating, room)}
        />
      </div>
    </>
  );
}

function slidesOf(tournament: Tournament, tables: SmallBoard[], seating: boolean, room: Room): Slide[] {
  const { status, pairings, any_order, format, standings } = tournament;
  if (status === "open") return entrantSlides(tournament, room);
  const unfinished = pairings.filter(({ result }) => result === null);
  if (status === "finished" || unfinished.length === 0) return standingSlides(tournament, room);
  const inRound = hasRounds(tournament) && !any_order;
  // An arena's games on screen find their own players, and a round robin in any order has no boards to find.
  const toFind = inRound
    ? pairings
    : unfinished.filter(({ wooden }) => !any_order && (wooden || format === "ladder"));
  const placings = pairingSlides(tournament, toFind, room);
  if (inRound && seating) return placings;
  const isRanked = !inRound || (format !== "knockout" && standings.some(({ points }) => points > 0));
  return [...placings, ...(isRanked ? standingSlides(tournament, room) : []), ...boardSlides(tables, room)];
}

/** Whether a round with wooden boards has only just been paired. */
function useSeating({ round, pairings }: Tournament): boolean {
  const [seatedRound, setSeatedRound] = useState(round);
  useEffect(() => {
    const timer = setTimeout(() => setSeatedRound(round), SEATING_MS);
    return () => clearTimeout(timer);
  }, [round]);
  return round !== seatedRound && pairings.some(({ wooden, result }) => wooden && !result);
}

/** Through an outage the last boards stay. */
function useLiveBoards({ id, status, pairings }: Tournament): SmallBoard[] {
  const [tables, setTables] = useState<SmallBoard[]>([]);
  const inPlay = status === "running" && pairings.some(({ table, result }) => table && !result);
  useEffect(() => {
    if (!inPlay) return;
    let timer: number | undefined;
    let wanted = true;
    async function look() {
      const reply = document.hidden ? undefined : await fetchLiveBoards(id).catch(() => undefined);
      if (!wanted) return;
      if (reply) setTables(reply.tables);
      timer = setTimeout(look, BOARDS_EVERY_MS);
    }
    look();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id, inPlay]);
  return inPlay ? tables : [];
}

function Joining({ tournament: { id, open_entry } }: { tournament: Tournament }) {
  const title = open_entry ? t("wall.join_here") : t("wall.follow_here");
  return (
    <section class="joining" aria-label={title}>
      <h2>{title}</h2>
      {addressIsLoopback() ? (
        <p>{t("wall.find_it_in_the_menu")}</p>
      ) : (
        <>
          <QrCode text={location.origin + tournamentPath(id)} label={t("wall.qr_code")} />
          <strong>{location.host}</strong>
          <p>{t("wall.scan_or_go")}</p>
        </>
      )}
      {!open_entry && <p>{t("wall.ask_to_be_entered")}</p>}
    </section>
  );
}
