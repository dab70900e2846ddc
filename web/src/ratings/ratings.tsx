/** Ratings as any page shows them: the figure, those of a table's seats, and the names of pools. */

import "./rating.css";
import { useFetched } from "../api/http";
import type { Table } from "../api/types";
import { allGames } from "../games/catalogue";
import { hasAccount } from "../members/players";
import { usePreference } from "../preferences/store";
import { t } from "../text";
import { formatRating, formatSigned } from "../text/format";
import { fetchSeatRatings, type SeatRating } from "./api";

interface RatingFigureProps {
  rating: number;
  provisional: boolean;
  change?: number | null;
}

/** Such as "1500? +162". The question mark says that the rating is provisional. */
export function RatingFigure({ rating, provisional, change = null }: RatingFigureProps) {
  return (
    <span class="rating">
      {formatRating(rating)}
      {provisional && (
        <span role="img" aria-label={t("ratings.provisional_spoken")} title={t("ratings.provisional")}>
          {t("ratings.provisional_mark")}
        </span>
      )}
      {change !== null && (
        <span class={Math.round(change) < 0 ? "loss" : "gain"}> {formatSigned(Math.round(change))}</span>
      )}
    </span>
  );
}

/** Each seat's rating, and once a rated game is over, its change. */
export function useRatings({ id, seats, status, pass_and_play }: Table): (SeatRating | null)[] | undefined {
  const [hidden] = usePreference("hide_ratings");
  const wanted = !hidden && seats.length === 2 && seats.some(hasAccount) && !pass_and_play;
  return useFetched(async () => (wanted ? (await fetchSeatRatings(id)).seats : []), [wanted, status]).value;
}

/** Every pool's name: game by game, and from fast to slow within one. */
export function poolNames(): Record<string, string> {
  const games = Object.entries(allGames());
  return Object.fromEntries(
    games.flatMap(([name, { pools, title }]) => Object.entries(pools ?? { [name]: title })),
  );
}

/** Such as "Blitz chess" or "Gomoku". */
export function poolName(pool: string): string {
  return poolNames()[pool] ?? pool;
}

/** What the pool's game calls its seats. */
export function seatNamesIn(pool: string): string[] {
  const found = Object.entries(allGames()).find(([name, { pools }]) =>
    pools ? pool in pools : pool === name,
  );
  return found?.[1].seatNames ?? [];
}

export function inOrder(pools: string[]): string[] {
  const order = Object.keys(poolNames());
  return [...pools].sort((one, other) => order.indexOf(one) - order.indexOf(other));
}
