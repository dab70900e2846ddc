/** A tournament's standings, by player and by group, with what each tie-break means. */

import { useState } from "preact/hooks";
import { preference } from "../preferences/store";
import { facts, t } from "../text";
import { formatList, formatNumber, formatRating, isolate } from "../text/format";
import { Choice } from "../ui/forms";
import type { Tournament } from "./api";
import { Rows } from "./Rows";
import { BY_RATING, tiebreakMeaning, tiebreakName } from "./tiebreaks";
import { entrantsById, hasPoints, pointsName, tiebreakFigure } from "./words";

interface Props {
  tournament: Tournament;
  /** The id of the entrant who is looking. */
  me?: string;
  /** Leaves nothing to be tapped for, as paper needs. */
  whole?: boolean;
  /** Brings the rest of an excerpt. */
  onShowAll?(): void;
}

export function Standings({ tournament, me, whole, onShowAll }: Props) {
  const [by, setBy] = useState<"player" | "group">("player");
  if (tournament.standings.length === 0) return <p class="muted">{t("event.nobody_has_entered")}</p>;
  const hasGroups = tournament.teams.length > 1;
  return (
    <div class="stack">
      {hasGroups && !whole && (
        <Choice<typeof by>
          legend={t("event.show_standings")}
          values={["player", "group"]}
          chosen={by}
          label={(by) => t(`event.by.${by}`)}
          onChoose={setBy}
        />
      )}
      {(by === "player" || !hasGroups) && (
        <ByPlayer tournament={tournament} me={me} whole={whole} onShowAll={onShowAll} />
      )}
      {hasGroups && (by === "group" || whole) && <ByGroup tournament={tournament} me={me} whole={whole} />}
    </div>
  );
}

function ByPlayer({ tournament, me, whole, onShowAll }: Props) {
  const { standings, teams, format } = tournament;
  const withRatings = whole || !preference("hide_ratings");
  const tiebreaks = tournament.tiebreaks.filter((code) => withRatings || !BY_RATING.includes(code));
  const entrants = entrantsById(tournament);
  return (
    <>
      <Rows
        label={t("event.standings")}
        class="standings"
        rows={standings}
        count={tournament.size}
        onShowAll={onShowAll}
        isKept={({ entrant }) => whole || entrant === me}
        head={
          <>
            <th scope="col">{format === "ladder" ? t("event.rung") : t("event.place")}</th>
            <th scope="col">{t("event.name")}</th>
            {hasPoints(tournament) && <th scope="col">{t("event.points")}</th>}
            {tiebreaks.map((code) => (
              <th scope="col">
                <abbr title={tiebreakName(code)}>{code}</abbr>
              </th>
            ))}
          </>
        }
      >
        {({ rank, entrant: id, points, tiebreaks: figures }) => {
          const entrant = entrants.get(id);
          return (
            <tr key={id} aria-current={id === me}>
              <td>{formatNumber(rank)}</td>
              <th scope="row">
                <bdi>{entrant?.name}</bdi>{" "}
                <small>
                  {facts(
                    withRatings && typeof entrant?.rating === "number" && formatRating(entrant.rating),
                    teams.length > 1 && entrant?.team && isolate(entrant.team),
                    entrant?.attendance === "withdrawn" && t("event.withdrawn"),
                  )}
                </small>
              </th>
              {hasPoints(tournament) && <td class="total">{pointsName(points)}</td>}
              {tiebreaks.map((code) => (
                <td class="muted">{tiebreakFigure(figures[code])}</td>
              ))}
            </tr>
          );
        }}
      </Rows>
      {tiebreaks.length > 0 && (
        <div class="table-key">
          <p>{t("event.ties_are_broken")}</p>
          <dl>
            {tiebreaks.map((code) => (
              <div>
                <dt>{t("event.tiebreak", { code, name: tiebreakName(code) })}</dt>{" "}
                <dd>{tiebreakMeaning(code)}</dd>
              </div>
            ))}
          </dl>
        </div>
      )}
    </>
  );
}

function ByGroup({ tournament, me = "", whole }: Props) {
  const entrants = entrantsById(tournament);
  const myTeam = entrants.get(me)?.team;
  return (
    <>
      <Rows
        label={t("event.group_standings")}
        class="standings"
        rows={tournament.teams}
        isKept={({ team }) => whole || team === myTeam}
        head={
          <>
            <th scope="col">{t("event.place")}</th>
            <th scope="col">{t("event.group")}</th>
            <th scope="col">{t("event.points")}</th>
          </>
        }
      >
        {({ rank, team, points, entrants: counted }) => (
          <tr key={team} aria-current={team === myTeam}>
            <td>{formatNumber(rank)}</td>
            <th scope="row">
              <bdi>{team}</bdi>{" "}
              <small>{formatList(counted.map((id) => isolate(entrants.get(id)?.name ?? "")))}</small>
            </th>
            <td class="total">{pointsName(points)}</td>
          </tr>
        )}
      </Rows>
      <p class="table-key">{t("event.best_scores_count", { count: tournament.best })}</p>
    </>
  );
}
