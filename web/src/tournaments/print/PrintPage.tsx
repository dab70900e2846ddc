/** A tournament's sheets for A4: pairings, result slips, standings and the cross-table. */

import "./print.css";
import { type Sheet, tournamentPath } from "../../links";
import { facts, t } from "../../text";
import { formatNumber } from "../../text/format";
import { Alert } from "../../ui/errors";
import { useTitle } from "../../ui/frames";
import type { Tournament } from "../api";
import { Bracket } from "../Bracket";
import { withoutDraft } from "../byName";
import { CrossTable } from "../CrossTable";
import { Standings } from "../Standings";
import { useTournament } from "../useTournament";
import { hasRounds, progressName, roundName, termsName } from "../words";
import { RoundSheet } from "./RoundSheet";

const SHEETS: Sheet[] = ["pairings", "slips", "standings", "crosstable"];

/** A cross-table with more columns of results than this is turned on its side. */
const MOST_UPRIGHT = { round_robin: 16, swiss: 9, knockout: Infinity, arena: 1, ladder: 1 };

export function PrintPage({ id }: { id: string }) {
  const { tournament, error } = useTournament(id);
  return (
    <div class="page stack print-page">
      <Alert message={error} />
      {tournament && <Sheets tournament={withoutDraft(tournament)} />}
    </div>
  );
}

function Sheets({ tournament }: { tournament: Tournament }) {
  const asked = new URLSearchParams(location.search);
  const sheet = SHEETS.find((each) => each === asked.get("sheet")) ?? "pairings";
  const rounds = Array.from({ length: tournament.round }, (_, index) => index + 1);
  const round = rounds.find((each) => `${each}` === asked.get("round")) ?? tournament.round;
  const ofRound = sheet === "pairings" || sheet === "slips";
  const hasRound = ofRound && round > 0 && hasRounds(tournament);
  const title = facts(
    t(`print.sheet.${sheet}`),
    hasRound ? roundName(tournament, round) : progressName(tournament),
  );
  const link = (sheet: Sheet, round: number) => `?${new URLSearchParams({ sheet, round: `${round}` })}`;
  useTitle(facts(tournament.name, title));
  return (
    <>
      <nav class="print-tools" aria-label={t("print.sheets")}>
        <button type="button" class="button primary" onClick={() => print()}>
          {t("print.print")}
        </button>
        {SHEETS.map((each) => (
          <a class="button" href={link(each, round)} aria-current={each === sheet && "page"}>
            {t(`print.sheet.${each}`)}
          </a>
        ))}
        <a href={tournamentPath(tournament.id)}>{t("print.back")}</a>
      </nav>
      {hasRound && rounds.length > 1 && (
        <nav class="print-tools" aria-label={t("print.rounds")}>
          {t("print.rounds")}
          {rounds.map((each) => (
            <a class="button" href={link(sheet, each)} aria-current={each === round && "page"}>
              {formatNumber(each)}
            </a>
          ))}
        </nav>
      )}
      <article
        class={`sheet card stack ${sheet} ${sheet === "crosstable" && isWide(tournament) ? "wide" : ""}`}
      >
        <header>
          <h1 dir="auto">{tournament.name}</h1>
          <h2>{title}</h2>
          <p class="muted">{termsName(tournament)}</p>
        </header>
        {ofRound && <RoundSheet tournament={tournament} round={round} slips={sheet === "slips"} />}
        {sheet === "standings" && <Standings tournament={tournament} whole />}
        {sheet === "crosstable" &&
          (tournament.format === "knockout" ? (
            <Bracket tournament={tournament} />
          ) : (
            <CrossTable tournament={tournament} whole />
          ))}
      </article>
    </>
  );
}

function isWide({ format, round, entrants }: Tournament): boolean {
  const columns = format === "round_robin" ? entrants.length : round;
  return columns > MOST_UPRIGHT[format];
}
