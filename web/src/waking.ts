/** Calls back whenever the page may have missed something: it was hidden, asleep or offline. Returns the way to stop. */
export function onWaking(callback: () => void): () => void {
  const listening = new AbortController();
  for (const type of ["visibilitychange", "focus", "online", "pageshow"]) {
    addEventListener(type, () => document.hidden || callback(), { signal: listening.signal });
  }
  return () => listening.abort();
}
