/** Follows one tournament for as long as a page shows it. */

import { useEffect, useRef, useState } from "preact/hooks";
import { remainingMs } from "../live/countdown";
import { fetchPulse, fetchTournament, type Pulse, type Tournament } from "./api";

const ASK_EVERY_MS = 1000;
/** A request that the network has swallowed holds up the next for no longer than this. */
const PATIENCE_MS = 10_000;

interface Followed {
  tournament?: Tournament;
  /** Its `left_ms` counts down between answers, and stands still while there are none, as the server's does. */
  pulse?: Pulse;
  /** Why the last look failed. What was last known stays, and it goes on asking. */
  error?: string;
  /** Takes a route's reply, unless something newer is already here. */
  setTournament(reply: Tournament): void;
  /** Looks at once, after an action whose reply is not the tournament. */
  refresh(): Promise<void>;
}

export function useTournament(id: string): Followed {
  const [tournament, show] = useState<Tournament>();
  const [beat, setBeat] = useState<{ pulse: Pulse; atMs: number }>();
  const [error, setError] = useState<string>();
  const version = useRef(-1);

  function setTournament(reply: Tournament) {
    if (reply.version < version.current) return;
    version.current = reply.version;
    show(reply);
  }

  async function refresh() {
    try {
      const pulse = await fetchPulse(id);
      const atMs = performance.now();
      if (pulse.version !== version.current) {
        // A server restored from a backup counts from an earlier version, which is then the truth.
        version.current = Math.min(version.current, pulse.version - 1);
        setTournament(await fetchTournament(id));
      }
      setBeat({ pulse, atMs });
      setError(undefined);
    } catch (failure) {
      setError((failure as Error).message);
    }
  }

  useEffect(() => {
    let askedAtMs: number | undefined;
    async function look() {
      if (askedAtMs !== undefined && remainingMs(PATIENCE_MS, askedAtMs) > 0) return;
      askedAtMs = performance.now();
      await refresh();
      askedAtMs = undefined;
    }
    look();
    const timer = setInterval(() => document.hidden || look(), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [id]);

  const budgetMs = beat?.pulse.left_ms ?? null;
  const leftMs = beat && budgetMs && !error ? remainingMs(budgetMs, beat.atMs) : budgetMs;
  useTickAtNextSecond(error ? null : leftMs);
  return { tournament, pulse: beat && { ...beat.pulse, left_ms: leftMs }, error, setTournament, refresh };
}

/** Draws again when a countdown's face is due to change. */
function useTickAtNextSecond(leftMs: number | null) {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!leftMs) return;
    const timer = setTimeout(() => tick(performance.now()), (leftMs % 1000) + 1);
    return () => clearTimeout(timer);
  });
}
