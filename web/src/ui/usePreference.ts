import { useState } from "preact/hooks";

/** A switch that starts off and that this browser remembers. Where storage is forbidden, it lasts for the page. */
export function usePreference(name: string): [boolean, (on: boolean) => void] {
  const [on, setOn] = useState(() => {
    try {
      return localStorage.getItem(name) === "true";
    } catch {
      return false;
    }
  });

  function choose(on: boolean) {
    setOn(on);
    try {
      localStorage.setItem(name, String(on));
    } catch {}
  }

  return [on, choose];
}
