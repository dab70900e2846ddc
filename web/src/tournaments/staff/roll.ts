/** Keeps the roll: the entrants, and the pupils of the tournament's group who might enter. */

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { useClassroom } from "../../lessons/useClassroom";
import { compareNames } from "../../text/format";
import { callRoll, type Entrant, type Pulse, type Tournament } from "../api";
import { takesEntries } from "../facts";

export interface Line {
  /** A player's id, or a visitor's as an entrant. */
  id: string;
  name: string;
  entrant?: Entrant;
  ticked: boolean;
  online: boolean;
  busy: boolean;
}

interface Roll {
  lines: Line[];
  /** Takes back the tick that a pupil has only for being online. */
  passOver(id: string): void;
  /** Enters those who have such a tick. */
  enterTicked(): Promise<void>;
}

export const RollContext = createContext<Roll | null>(null);

export const useRoll = () => useContext(RollContext) as Roll;

/** Until the first draft, pupils who are online are ticked, though not yet entered. */
export function useRollKeeping(tournament?: Tournament, pulse?: Pulse): Roll {
  const group = tournament?.you_run && takesEntries(tournament) ? tournament.group : null;
  const pupils = useClassroom(group).value?.pupils ?? [];
  const [passedOver, setPassedOver] = useState<string[]>([]);
  const isGathering = tournament?.status === "open" && !tournament.draft;
  const entrants = tournament?.you_run ? tournament.entrants : [];
  const [present, busy] = [new Set(pulse?.present), new Set(pulse?.busy)];
  const entered = entrants.map((entrant) => ({
    id: entrant.player ?? entrant.id,
    name: entrant.name,
    entrant,
    ticked: entrant.attendance === "in",
    online: !tournament?.over_the_board && entrant.player !== null && present.has(entrant.id),
    busy: busy.has(entrant.id),
  }));
  // Whoever has left or been removed does not come back for being online.
  const [everEntered] = useState(() => new Set<string>());
  for (const { id } of entered) everEntered.add(id);
  const others = pupils
    .filter(({ player }) => !entered.some(({ id }) => id === player.id))
    .map(({ player: { id, name }, here, playing }) => ({
      id,
      name,
      ticked: isGathering && here && !passedOver.includes(id) && !everEntered.has(id),
      online: here,
      busy: playing,
    }));
  return {
    lines: [...entered, ...others].sort((one, other) => compareNames(one.name, other.name)),
    passOver: (id) => setPassedOver((earlier) => [...earlier, id]),
    async enterTicked() {
      const here = others.filter(({ ticked }) => ticked).map(({ id }) => id);
      if (tournament && here.length > 0) await callRoll(tournament.id, { here });
    },
  };
}
