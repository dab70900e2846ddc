import { fetchSeatRatings, type SeatRating } from "../api/players";
import type { Table } from "../api/types";
import { hasAccount } from "../api/who";
import { useFetched } from "../ui/useFetched";

/** Each seat's rating, and once a rated game is over, its change. */
export function useRatings({ id, seats, status, pass_and_play }: Table): (SeatRating | null)[] | undefined {
  const wanted = seats.length === 2 && seats.some(hasAccount) && !pass_and_play;
  return useFetched(async () => (wanted ? (await fetchSeatRatings(id)).seats : []), [wanted, status]).value;
}
