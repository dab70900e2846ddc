import { useState } from "preact/hooks";
import { useFetched } from "../ui/useFetched";
import { type Filters, type Found, queryOf, searchArchive } from "./api";

export interface Search {
  found?: Found;
  /** Whether `found` is not the answer to the filters as they now stand. */
  stale: boolean;
  error?: string;
  page: number;
  turnTo(page: number): void;
}

/** Starts again from the first page when the filters or the `edition` change. */
export function useSearch(filters: Filters, edition = 0): Search {
  const asked = `${edition}${queryOf(filters)}`;
  const [turned, setTurned] = useState({ asked, page: 1 });
  const page = turned.asked === asked ? turned.page : 1;
  const load = async () => ({ asked, found: await searchArchive(filters, page) });
  const { value, error } = useFetched(load, [asked, page]);
  const turnTo = (page: number) => setTurned({ asked, page });
  return { found: value?.found, stale: value?.asked !== asked, error, page, turnTo };
}
