/** One tournament: first what the visitor has to do, and then how it stands. */

import "./tournaments.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Player } from "../api/types";
import { formatDuration } from "../live/countdown";
import { ReviewBatch } from "../study/review/ReviewBatch";
import { facts, t } from "../text";
import { Alert, ErrorPage } from "../ui/errors";
import { useTitle } from "../ui/frames";
import type { Tournament } from "./api";
import { Bracket } from "./Bracket";
import { CrossTable } from "./CrossTable";
import { ShownContext, useShown } from "./context";
import { isExcerpt, nextRound, unfinished } from "./facts";
import { Pairings } from "./Pairings";
import { Files, Printouts } from "./Papers";
import { Podium } from "./Podium";
import { MyPart } from "./player/MyPart";
import { Standings } from "./Standings";
import { NextStep } from "./staff/NextStep";
import { Register } from "./staff/Register";
import { RollContext, useRollKeeping } from "./staff/roll";
import { Settings } from "./staff/Settings";
import { useTournament } from "./useTournament";
import { entrantsById, hasRounds, progressName, termsName } from "./words";

export function TournamentPage({ id, player }: { id: string; player: Player | null }) {
  const { tournament, pulse, error, setTournament, refresh, wantWhole } = useTournament(id, {
    oneOfMany: true,
  });
  const roll = useRollKeeping(tournament, pulse);
  useTitle(tournament?.name ?? t("tournaments.title"));
  if (!tournament) return error ? <ErrorPage title={t("tournaments.cannot_show")}>{error}</ErrorPage> : null;
  const started = { ...tournament, round: nextRound(tournament) - 1 };
  const me = tournament.entrants.find((each) => each.player === player?.id);

  async function send(request: Promise<unknown>) {
    const reply = await request.catch((refusal) => {
      refresh();
      throw refusal;
    });
    if (reply instanceof Object && "standings" in reply) setTournament(reply as Tournament);
    else await refresh();
  }

  return (
    <ShownContext value={{ tournament, pulse, entrants: entrantsById(tournament), me, send, wantWhole }}>
      <div class="page stack tournament-page">
        <header>
          <h1>
            <bdi>{tournament.name}</bdi>
          </h1>
          <p class="muted">{facts(progressName(started), termsName(tournament))}</p>
        </header>
        <Alert message={error} />
        <TimeLeft />
        {(me || !tournament.you_run) && <MyPart player={player} />}
        {tournament.status === "finished" && <Podium tournament={tournament} />}
        <RollContext value={roll}>
          {tournament.you_run && tournament.status !== "finished" && <NextStep />}
          <Views />
        </RollContext>
      </div>
    </ShownContext>
  );
}

function TimeLeft() {
  const { tournament, pulse } = useShown();
  if (tournament.status !== "running" || typeof pulse?.left_ms !== "number") return null;
  return (
    <p class="time-left" role="timer">
      {hasRounds(tournament)
        ? t("tournaments.round_starts_in", { round: nextRound(tournament) })
        : t("tournaments.time_left")}{" "}
      <strong>{formatDuration(pulse.left_ms)}</strong>
    </p>
  );
}

type View = "boards" | "standings" | "bracket" | "crosstable" | "players" | "more";

/** The first that is offered shows until another is chosen. */
function Views() {
  const { tournament, me, wantWhole } = useShown();
  const { status, format, you_run } = tournament;
  const [chosen, choose] = useState<View>();
  useEffect(() => {
    // Whoever has just started a draft wants its boards.
    if (!tournament.draft && unfinished(tournament.pairings).length > 0) choose(undefined);
  }, [tournament.draft]);
  const started = status !== "open";
  const boardsFirst = you_run && status === "running";
  const views: [View, ComponentChildren][] = [
    ["boards", boardsFirst && <Pairings />],
    ["bracket", started && format === "knockout" && <Bracket tournament={tournament} />],
    ["standings", started && <Standings tournament={tournament} me={me?.id} onShowAll={wantWhole} />],
    ["boards", started && !boardsFirst && <Pairings />],
    [
      "crosstable",
      started && ["swiss", "round_robin"].includes(format) && <CrossTable tournament={tournament} />,
    ],
    ["players", you_run ? <Register /> : !started && <Entered />],
    ["more", you_run && <More />],
  ];
  const offered = views.filter(([, content]) => content);
  const [shown, content] = offered.find(([view]) => view === chosen) ?? (offered[0] as (typeof views)[0]);
  const awaitsWhole = isExcerpt(tournament) && (shown === "boards" || shown === "crosstable");
  useEffect(() => {
    if (awaitsWhole) wantWhole();
  }, [awaitsWhole]);
  return (
    <>
      {offered.length > 1 && (
        <nav class="views" aria-label={t("tournaments.views")}>
          {offered.map(([view]) => (
            <button key={view} type="button" aria-current={view === shown} onClick={() => choose(view)}>
              {t(`tournaments.view.${view}`)}
            </button>
          ))}
        </nav>
      )}
      <section key={shown} class="titled card stack" aria-label={t(`tournaments.view.${shown}`)}>
        {!awaitsWhole && content}
      </section>
      {!you_run && status === "finished" && <Files />}
    </>
  );
}

function Entered() {
  const { tournament, wantWhole } = useShown();
  const { entrants, size } = tournament;
  return (
    <>
      <h2>{t("tournaments.size", { size })}</h2>
      <ul class="names">
        {entrants.map(({ id, name }) => (
          <li key={id}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      {entrants.length < size && (
        <button type="button" class="button" onClick={wantWhole}>
          {t("event.show_all", { count: size })}
        </button>
      )}
    </>
  );
}

function More() {
  const { id } = useShown().tournament;
  return (
    <>
      <h2>{t("tournaments.print")}</h2>
      <Printouts />
      <h2>{t("tournaments.download")}</h2>
      <Files />
      <h2>{t("review.batch.title")}</h2>
      <ReviewBatch path={`/tournaments/${id}/reviews`} />
      <Settings />
    </>
  );
}
