import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Settings } from "../api/types";

export const SettingsContext = createContext<Settings | null>(null);

/** What the club allowed when the page loaded. */
export function useSettings(): Settings {
  return useContext(SettingsContext) as Settings;
}
