/** A count that goes up by itself while the page is in sight, for whatever must be fetched again and again. */

import { useEffect, useState } from "preact/hooks";

export function useEvery(periodMs: number): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setCount((count) => count + 1), periodMs);
    return () => clearInterval(timer);
  }, [periodMs]);
  return count;
}
