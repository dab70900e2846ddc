/** Keeps the second half of a double tap from pressing what the first half brought up. */

import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 500;

/** False for a moment after the component appears, and after each change of `value`. */
export function useSteady(value?: unknown): boolean {
  const [steady, setSteady] = useState<{ value: unknown }>();
  useEffect(() => {
    const timer = setTimeout(() => setSteady({ value }), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return steady !== undefined && steady.value === value;
}
