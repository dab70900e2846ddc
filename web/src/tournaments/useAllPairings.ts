/** Keeps every round's pairings in step with a tournament. */

import { useFetched } from "../api/http";
import { fetchPairings, type Pairing, type Tournament } from "./api";

export function useAllPairings({ id, version }: Tournament): { pairings?: Pairing[]; error?: string } {
  const { value, error } = useFetched(() => fetchPairings(id), [id, version]);
  return { pairings: value?.pairings, error };
}
