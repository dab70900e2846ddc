/** Says when to fetch again. */

import { useEffect, useReducer } from "preact/hooks";

/** A number that rises when the function is called, and by itself while `polling`. */
export function useRefresh(polling: boolean, everyMs = 3000): [number, () => void] {
  const [tick, raise] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    if (!polling) return;
    const timer = setInterval(() => document.hidden || raise(), everyMs);
    return () => clearInterval(timer);
  }, [polling]);
  return [tick, () => raise()];
}
