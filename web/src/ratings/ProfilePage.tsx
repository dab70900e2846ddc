/** A player's public page: their record, their ratings over time, and their games. */

import "./pages.css";
import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Player } from "../api/types";
import { GameList } from "../archive/GameList";
import { ChallengeForm } from "../lobby/ChallengeForm";
import { useLobby } from "../lobby/useLobby";
import { PlayerName } from "../members/players";
import { preference } from "../preferences/store";
import { facts, t } from "../text";
import { formatDay, formatNumber, formatRating } from "../text/format";
import { EventsOf } from "../tournaments/EventLinks";
import { Alert, ErrorPage } from "../ui/errors";
import { Choice } from "../ui/forms";
import { useTitle } from "../ui/frames";
import { fetchChanges, fetchProfile, type Profile, type Rating, type RatingChange } from "./api";
import { inOrder, poolName, RatingFigure } from "./ratings";

export function ProfilePage({ name, player }: { name: string; player: Player | null }) {
  const { value: profile, error } = useFetched(() => fetchProfile(name), [name]);
  const lobby = useLobby();
  const [challenging, setChallenging] = useState(false);
  useTitle(profile?.name ?? name);
  if (error) return <ErrorPage title={t("profile.no_player_to_show")}>{error}</ErrorPage>;
  if (!profile) return null;
  return (
    <div class="page profile">
      <header>
        <div>
          <h1>
            <PlayerName player={profile} unlinked />
          </h1>
          <p class="muted">
            {facts(
              t("profile.joined", { day: formatDay(profile.created_unix_ms) }),
              !profile.active && t("profile.no_longer_plays_here"),
            )}
          </p>
        </div>
        {profile.active && profile.id !== player?.id && (
          <button type="button" class="button primary" onClick={() => setChallenging(true)}>
            {t("profile.challenge")}
          </button>
        )}
      </header>
      <dl class="record card">
        {(["won", "drawn", "lost"] as const).map((result) => (
          <div>
            <dt class="muted">{t(`profile.record.${result}`)}</dt>
            <dd>{formatNumber(profile.record[result])}</dd>
          </div>
        ))}
      </dl>
      {!preference("hide_ratings") && (
        <section class="stack">
          <h2>{t("profile.ratings")}</h2>
          <Ratings profile={profile} />
        </section>
      )}
      <EventsOf player={profile.id} />
      <section class="stack">
        <h2>{t("profile.games")}</h2>
        <GameList player={profile} />
      </section>
      {challenging && (
        <ChallengeForm lobby={lobby} opponent={profile} onClose={() => setChallenging(false)} />
      )}
    </div>
  );
}

/** The chart starts on the pool with the most games. */
function Ratings({ profile: { name, ratings } }: { profile: Profile }) {
  const pools = inOrder(Object.keys(ratings));
  const ratingIn = (pool: string) => ratings[pool] as Rating;
  const [pool, setPool] = useState(
    [...pools].sort((one, other) => ratingIn(other).games - ratingIn(one).games)[0],
  );
  const { value, error } = useFetched(async () => (pool ? fetchChanges(name, pool) : undefined), [pool]);
  if (!pool) return <p class="muted">{t("profile.no_rated_games_yet")}</p>;

  const label = (pool: string) => (
    <>
      {poolName(pool)} <RatingFigure {...ratingIn(pool)} />{" "}
      <small class="muted">{t("profile.rated_games", { count: ratingIn(pool).games })}</small>
    </>
  );
  return (
    <div class="pools card stack">
      <Choice
        legend={t("profile.show_the_chart_for")}
        values={pools}
        chosen={pool}
        label={label}
        onChoose={setPool}
      />
      <Alert message={error} />
      {value && <RatingChart changes={value.changes} />}
    </div>
  );
}

const STEPS = [10, 25, 50, 100, 250, 500];
const MOST_BANDS = 4;
/** With more games than this, dots would run together. */
const MOST_DOTS = 40;

/** One step to the right for each game. Lengths are percentages, so that text keeps its size at any width. */
function RatingChart({ changes }: { changes: RatingChange[] }) {
  const games = [...changes].reverse();
  const [first, last] = [games[0], games.at(-1)];
  if (!first || !last) return null;
  const ratings = [first.rating - first.change, ...games.map(({ rating }) => rating)].map(Math.round);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((step) => highest - lowest <= step * MOST_BANDS) ?? 1000;
  const floor = Math.floor(lowest / step) * step;
  const bands = Math.max(1, Math.ceil((highest - floor) / step));
  const x = (index: number) => (100 * index) / games.length;
  const y = (rating: number) => 100 - (100 * (rating - floor)) / (bands * step);
  const points = ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ");

  return (
    <figure class="rating-chart">
      <svg aria-hidden="true">
        {Array.from({ length: bands + 1 }, (_, band) => floor + band * step).map((level) => (
          <>
            <line x2="100%" y1={`${y(level)}%`} y2={`${y(level)}%`} />
            <text x={-8} y={`${y(level)}%`}>
              {formatRating(level)}
            </text>
          </>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${points} 100,100`} />
          <polyline points={points} />
        </svg>
        {games.length <= MOST_DOTS &&
          ratings.map((rating, index) => <circle cx={`${x(index)}%`} cy={`${y(rating)}%`} r={3.5} />)}
      </svg>
      <figcaption class="muted small">
        {t("profile.chart", {
          games: games.length,
          first: formatRating(first.rating - first.change),
          last: formatRating(last.rating),
          day: formatDay(first.unix_ms),
          highest: formatRating(highest),
          lowest: formatRating(lowest),
        })}
      </figcaption>
    </figure>
  );
}
