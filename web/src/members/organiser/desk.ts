/** What the desk's panels share. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Me } from "../../api/types";
import type { Card, Group } from "./api";

interface Desk {
  me: Me;
  /** Those that the visitor manages. */
  groups: Group[];
  /** Goes up with each call of `changed`, so that every list is fetched again. */
  changes: number;
  changed(): void;
  showCards(cards: Card[]): void;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  return useContext(DeskContext) as Desk;
}

/** For a `Select`. */
export function optionsOf(groups: Group[]): [string, string][] {
  return groups.map(({ id, name }) => [id, name]);
}
