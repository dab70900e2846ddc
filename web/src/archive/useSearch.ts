import { useMemo, useState } from "preact/hooks";
import { useFetched } from "../ui/useFetched";
import { type Filters, type Found, queryOf, searchArchive } from "./api";

export interface Search {
  found?: Found;
  error?: string;
  page: number;
  turnTo(page: number): void;
}

/** Starts again from the first page when the filters or the `edition` change. */
export function useSearch(filters: Filters, edition = 0): Search {
  const asked = useMemo(() => filters, [queryOf(filters), edition]);
  const [turned, setTurned] = useState({ asked, page: 1 });
  const page = turned.asked === asked ? turned.page : 1;
  const { value: found, error } = useFetched(() => searchArchive(asked, page), [asked, edition, page]);
  return { found, error, page, turnTo: (page) => setTurned({ asked, page }) };
}
