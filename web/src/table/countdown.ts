import { useEffect, useState } from "preact/hooks";

const TICK_MS = 100;

/** What is left of a budget that began to run at `sinceMs`. It is whole while not `running`. */
export function useCountdown(budgetMs: number, sinceMs: number, running: boolean): number {
  const [nowMs, setNowMs] = useState(() => performance.now());
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setNowMs(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  const spentMs = running ? Math.max(0, nowMs - sinceMs) : 0;
  return Math.max(0, budgetMs - spentMs);
}

/** "4:07" or "1:04:07". It rounds up, so "0:00" means that time has run out. */
export function formatDuration(ms: number): string {
  const total = Math.ceil(ms / 1000);
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  const pad = (count: number) => String(count).padStart(2, "0");
  return hours ? `${hours}:${pad(minutes)}:${pad(seconds)}` : `${minutes}:${pad(seconds)}`;
}
