/** Follows one tournament for as long as a page shows it. */

import { useEffect, useRef, useState } from "preact/hooks";
import { remainingMs } from "../live/countdown";
import { fetchPulse, fetchTournament, type Pulse, type Tournament } from "./api";

const ASK_EVERY_MS = 1000;
/** So that a large field asks about as much as a class does. Their games open by the lobby's socket. */
const ASK_EVERY_MS_AN_ENTRANT = 30;
const ASK_AT_LEAST_EVERY_MS = 15_000;
/** Enough for a class. */
const TOP = 32;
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
  /** From now on it is never an excerpt. */
  wantWhole(): void;
}

/** A page that is `oneOfMany`, unless its visitor runs the event, takes less of a large one and asks less often. */
export function useTournament(id: string, { oneOfMany = false } = {}): Followed {
  const [tournament, show] = useState<Tournament>();
  const [beat, setBeat] = useState<{ pulse: Pulse; atMs: number }>();
  const [error, setError] = useState<string>();
  const version = useRef(-1);
  const top = useRef(oneOfMany ? TOP : undefined);
  const crowd = oneOfMany && tournament && !tournament.you_run ? tournament.size : 0;
  const everyMs = useRef(ASK_EVERY_MS);
  everyMs.current = Math.max(ASK_EVERY_MS, Math.min(crowd * ASK_EVERY_MS_AN_ENTRANT, ASK_AT_LEAST_EVERY_MS));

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
        const asked = top.current;
        const reply = await fetchTournament(id, asked);
        if (asked === top.current) setTournament(reply);
      }
      setBeat({ pulse, atMs });
      setError(undefined);
    } catch (failure) {
      setError((failure as Error).message);
    }
  }

  function wantWhole() {
    if (top.current === undefined) return;
    top.current = undefined;
    version.current = -1;
    refresh();
  }

  useEffect(() => {
    let timer: number;
    let askedAtMs: number | undefined;
    async function look() {
      if (askedAtMs !== undefined && remainingMs(PATIENCE_MS, askedAtMs) > 0) return;
      askedAtMs = performance.now();
      await refresh();
      askedAtMs = undefined;
    }
    const lookIfSeen = () => document.hidden || look();
    function lookLater() {
      timer = setTimeout(() => {
        lookIfSeen();
        lookLater();
      }, everyMs.current);
    }
    look();
    lookLater();
    addEventListener("visibilitychange", lookIfSeen);
    return () => {
      clearTimeout(timer);
      removeEventListener("visibilitychange", lookIfSeen);
    };
  }, [id]);

  const budgetMs = beat?.pulse.left_ms ?? null;
  const leftMs = beat && budgetMs && !error ? remainingMs(budgetMs, beat.atMs) : budgetMs;
  useTickAtNextSecond(error ? null : leftMs);
  const pulse = beat && { ...beat.pulse, left_ms: leftMs };
  return { tournament, pulse, error, setTournament, refresh, wantWhole };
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
