import "./players.css";
import { useState } from "preact/hooks";
import { fetchChanges, fetchProfile, type Profile, type Rating } from "../api/players";
import type { Player } from "../api/types";
import { GameList } from "../archive/GameList";
import { ChallengeForm } from "../lobby/ChallengeForm";
import { Challenges } from "../lobby/Challenges";
import { useLobby } from "../lobby/useLobby";
import { Alert } from "../ui/Alert";
import { Choice } from "../ui/Choice";
import { DeadEnd } from "../ui/DeadEnd";
import { PlayerName } from "../ui/PlayerName";
import { useFetched } from "../ui/useFetched";
import { useTitle } from "../ui/useTitle";
import { count } from "../words";
import { RatingChart } from "./RatingChart";
import { RatingFigure } from "./RatingFigure";
import { dayOf, inOrder, poolName } from "./words";

export function ProfilePage({ name, player }: { name: string; player: Player | null }) {
  const { value: profile, error } = useFetched(() => fetchProfile(name), [name]);
  const lobby = useLobby(player, { leads: true });
  const [challenging, setChallenging] = useState(false);
  useTitle(profile?.name ?? name);
  if (error) return <DeadEnd title="No player to show">{error}</DeadEnd>;
  if (!profile) return null;
  return (
    <div class="page profile">
      <Challenges lobby={lobby} />
      <header>
        <div>
          <h1>
            <PlayerName player={profile} unlinked />
          </h1>
          <p class="muted">
            Joined {dayOf(profile.created_unix_ms)}
            {!profile.active && " · No longer plays here"}
          </p>
        </div>
        {profile.active && profile.id !== player?.id && (
          <button type="button" class="button primary" onClick={() => setChallenging(true)}>
            Challenge
          </button>
        )}
      </header>
      <dl class="record card">
        {(["won", "drawn", "lost"] as const).map((result) => (
          <div>
            <dt class="muted">{result}</dt>
            <dd>{profile.record[result]}</dd>
          </div>
        ))}
      </dl>
      <section class="stack">
        <h2>Ratings</h2>
        <Ratings profile={profile} />
      </section>
      <section class="stack">
        <h2>Games</h2>
        <GameList player={profile.name} />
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
    pools.toSorted((one, other) => ratingIn(other).games - ratingIn(one).games)[0],
  );
  const { value, error } = useFetched(async () => (pool ? fetchChanges(name, pool) : undefined), [pool]);
  if (!pool) return <p class="muted">No rated games yet.</p>;

  const label = (pool: string) => (
    <>
      {poolName(pool)} <RatingFigure {...ratingIn(pool)} />{" "}
      <small class="muted">{count(ratingIn(pool).games, "game")}</small>
    </>
  );
  return (
    <div class="pools card stack">
      <Choice legend="Show the chart for" values={pools} chosen={pool} label={label} onChoose={setPool} />
      <Alert message={error} />
      {value && <RatingChart changes={value.changes} />}
    </div>
  );
}
