/** Choices that belong to this device whoever uses it, the theme among them. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../text";

const chosen = new Map<string, boolean>();
const choices = new EventTarget();

export function deviceSwitch(name: string, initial = false): boolean {
  try {
    return chosen.get(name) ?? (localStorage.getItem(name) ?? String(initial)) === "true";
  } catch {
    return initial;
  }
}

/** A switch that starts off and that this browser remembers. Where storage is forbidden, it lasts for the page. */
export function useDeviceSwitch(name: string): [boolean, (on: boolean) => void] {
  const [on, setOn] = useState(() => deviceSwitch(name));
  useEffect(() => {
    const follow = () => setOn(deviceSwitch(name));
    choices.addEventListener(name, follow);
    return () => choices.removeEventListener(name, follow);
  }, [name]);

  function choose(on: boolean) {
    chosen.set(name, on);
    choices.dispatchEvent(new Event(name));
    try {
      localStorage.setItem(name, String(on));
    } catch {}
  }

  return [on, choose];
}

const system = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;

const MOON = "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z";
const SUN =
  "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5";

function isDark(): boolean {
  return root.dataset.theme ? root.dataset.theme === "dark" : system.matches;
}

/** Switching back to the system's theme forgets the choice, so the page follows the system again. */
export function ThemeSwitch() {
  const [dark, setDark] = useState(isDark);
  useEffect(() => {
    system.onchange = () => setDark(isDark());
  }, []);

  function toggle() {
    const other = dark ? "light" : "dark";
    root.dataset.theme = dark === system.matches ? other : "";
    setDark(!dark);
    localStorage.setItem("theme", root.dataset.theme);
  }

  return (
    <button
      type="button"
      class="icon-button"
      aria-label={t("site.dark_theme")}
      aria-pressed={dark}
      title={t("site.switch_theme")}
      onClick={toggle}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={dark ? SUN : MOON} />
      </svg>
    </button>
  );
}
