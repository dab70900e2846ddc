/** Everyone's every result: against each opponent in a round robin, and otherwise in the order played. */

import { gameAt, seatName } from "../games/catalogue";
import { tablePath } from "../links";
import { t } from "../text";
import { formatNumber, isolate } from "../text/format";
import { Alert } from "../ui/errors";
import type { Entrant, Pairing, Tournament } from "./api";
import { Rows } from "./Rows";
import { useAllPairings } from "./useAllPairings";
import { entrantsById, fateMark, fateOf, hasPoints, hasRounds, opponentOf, pointsName } from "./words";

interface Line {
  entrant: Entrant;
  /** Its place in the table, by which other lines refer to it. */
  number: number;
  points: number;
  pairings: Pairing[];
}

/** With `whole`, a large field is not cut short. */
export function CrossTable({ tournament, whole = false }: { tournament: Tournament; whole?: boolean }) {
  const { pairings, error } = useAllPairings(tournament);
  if (!pairings) return <Alert message={error} />;
  if (pairings.length === 0) return <p class="muted">{t("event.no_games_yet")}</p>;
  const lines = linesOf(tournament, pairings);
  const isGrid = tournament.format === "round_robin";
  const lastRound = pairings.reduce((last, { round }) => Math.max(last, round), 0);
  const columns = Array.from({ length: isGrid ? lines.size : lastRound }, (_, index) => index + 1);

  function cell({ entrant, number, pairings }: Line, column: number) {
    const opponentIn = (pairing: Pairing) => lines.get(opponentOf(pairing, entrant.id) ?? "");
    const games = pairings.filter((each) => (isGrid ? opponentIn(each)?.number : each.round) === column);
    if (isGrid && column === number) return <td class="oneself" />;
    return (
      <td class={hasRounds(tournament) ? undefined : "run"}>
        {games.map((pairing) => (
          <Game tournament={tournament} pairing={pairing} entrant={entrant} opponent={opponentIn(pairing)} />
        ))}
        {games.length === 0 && tournament.format === "swiss" && <Gap entrant={entrant} round={column} />}
      </td>
    );
  }

  return (
    <div class="stack">
      <Rows
        label={t("event.cross_table")}
        class="cross-table"
        rows={[...lines.values()]}
        isKept={() => whole}
        head={
          <>
            <th scope="col">{t("event.number")}</th>
            <th scope="col">{t("event.name")}</th>
            {hasPoints(tournament) && <th scope="col">{t("event.points")}</th>}
            {columns.map((column) => (
              <th scope="col">{columnName(tournament, column)}</th>
            ))}
          </>
        }
      >
        {(line) => (
          <tr key={line.entrant.id}>
            <td>{formatNumber(line.number)}</td>
            <th scope="row">
              <bdi>{line.entrant.name}</bdi>
            </th>
            {hasPoints(tournament) && <td class="total">{pointsName(line.points)}</td>}
            {columns.map((column) => cell(line, column))}
          </tr>
        )}
      </Rows>
      <p class="table-key">
        {isGrid ? t("event.grid_key") : t("event.cross_table_key", seatsOf(tournament))}{" "}
        {pairings.some(({ scored }) => !scored) && t("event.unscored_key")}
      </p>
    </div>
  );
}

function linesOf(tournament: Tournament, pairings: Pairing[]): Map<string, Line> {
  const entrants = entrantsById(tournament);
  const lines = new Map<string, Line>();
  for (const { entrant: id, points } of tournament.standings)
    lines.set(id, { entrant: entrants.get(id) as Entrant, number: lines.size + 1, points, pairings: [] });
  for (const pairing of pairings) for (const id of pairing.seats) lines.get(id ?? "")?.pairings.push(pairing);
  return lines;
}

function columnName(tournament: Tournament, column: number): string {
  if (tournament.format === "round_robin") return formatNumber(column);
  return hasRounds(tournament) ? t("event.short_round", { round: column }) : t("event.games");
}

function seatsOf(tournament: Tournament) {
  return { first: seatName(gameAt(tournament), 0), second: seatName(gameAt(tournament), 1) };
}

interface GameProps {
  tournament: Tournament;
  pairing: Pairing;
  entrant: Entrant;
  opponent?: Line;
}

function Game({ tournament, pairing, entrant, opponent }: GameProps) {
  const fate = fateOf(pairing, entrant.id);
  if (!opponent) return <span class="gap">{t("event.bye_in", { format: tournament.format })}</span>;
  const name = isolate(opponent.entrant.name);
  const words = t("event.game_against", { fate, name });
  const movedFirst = pairing.seats[0] === entrant.id;
  const content = (
    <>
      {tournament.format !== "round_robin" && (
        <small>{t("event.opponent_and_seat", { number: opponent.number, first: movedFirst })}</small>
      )}
      <b>{fateMark(fate)}</b>
    </>
  );
  const look = { class: `game ${fate} ${pairing.scored ? "" : "unscored"}`, title: words };
  return pairing.table ? (
    <a {...look} aria-label={words} href={tablePath(pairing.table)}>
      {content}
    </a>
  ) : (
    <span {...look} role="img" aria-label={words}>
      {content}
    </span>
  );
}

/** A round of a Swiss in which someone was not paired. */
function Gap({ entrant, round }: { entrant: Entrant; round: number }) {
  const absence = entrant.absences[round];
  return <span class="gap">{absence ? t("event.absent", { absence }) : t("event.missed")}</span>;
}
