/** Follows who is in a group's lesson, and what they are playing. */

import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { fetchClassroom } from "./api";

const LOOK_EVERY_MS = 1000;

/** It asks again a moment after each answer, while the page is in sight. With no group it asks nothing. */
export function useClassroom(id: string | null) {
  const [looks, setLooks] = useState(0);
  const result = useFetched(async () => (id ? fetchClassroom(id) : undefined), [id, looks]);
  const refresh = () => setLooks((looks) => looks + 1);
  useEffect(() => {
    if (!result.value && !result.error) return;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      refresh();
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [result]);
  return { ...result, refresh };
}
