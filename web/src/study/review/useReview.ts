/** Asks for a game's review and follows it to the end, through any refusal or outage. */

import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../api/types";
import type { Chapter } from "../analysis/tree";
import { fetchGame, fetchReview, type Review } from "./api";

const POLL_MS = 700;
const RETRY_MS = 5000;

interface Known {
  review?: Review;
  /** It comes with the finished review. */
  game?: [Table, Chapter];
  error?: string;
}

export function useReview(id: string): Known & { retry(): void } {
  const [known, setKnown] = useState<Known>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;

    async function look(method: "GET" | "POST") {
      try {
        const review = await fetchReview(method, id);
        const game = review.status === "done" ? await fetchGame(id) : undefined;
        if (!wanted) return;
        setKnown({ review, game });
        if (!game && review.status !== "failed") timer = setTimeout(() => look("GET"), POLL_MS);
      } catch (error) {
        if (!wanted) return;
        setKnown({ error: (error as Error).message });
        timer = setTimeout(() => look("POST"), RETRY_MS);
      }
    }

    look("POST");
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id, attempt]);

  return { ...known, retry: () => setAttempt(attempt + 1) };
}
