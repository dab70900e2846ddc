/** The first three places of a tournament. Those whom nothing parts share a step. */

import "./podium.css";
import { t } from "../text";
import type { Tournament } from "./api";
import { entrantsById, hasPoints, pointsName } from "./words";

const MOST_NAMES = 4;

export function Podium({ tournament }: { tournament: Tournament }) {
  const entrants = entrantsById(tournament);
  const placed = tournament.standings.filter(({ points }) => points > 0 || !hasPoints(tournament));
  const steps = [1, 2, 3]
    .map((place) => ({ place, sharers: placed.filter(({ rank }) => rank === place) }))
    .filter(({ sharers }) => sharers.length > 0);
  if (tournament.round === 0 || steps.length === 0) return null;
  return (
    <ol class="podium" aria-label={t("event.podium")}>
      {steps.map(({ place, sharers }) => (
        <li class={`place-${place}`}>
          {sharers.slice(0, MOST_NAMES).map(({ entrant }) => (
            <bdi>{entrants.get(entrant)?.name}</bdi>
          ))}
          {sharers.length > MOST_NAMES && t("event.and_more", { count: sharers.length - MOST_NAMES })}
          <p>
            <strong>{t("event.nth", { place })}</strong>
            {hasPoints(tournament) && scoreName(sharers[0]?.points ?? 0)}
          </p>
        </li>
      ))}
    </ol>
  );
}

function scoreName(score: number): string {
  return t("event.score", { points: pointsName(score), count: Math.ceil(score) });
}
