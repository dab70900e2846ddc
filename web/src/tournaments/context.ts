/** What every part of a tournament's page knows, and how it acts. */

import { createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { isolate } from "../text/format";
import type { Entrant, Pulse, Tournament } from "./api";

export interface Shown {
  tournament: Tournament;
  pulse?: Pulse;
  entrants: Map<string, Entrant>;
  /** The visitor's own entry. */
  me?: Entrant;
  /** Resolves once the page shows what came of a request. A refusal often means that the page was behind. */
  send(request: Promise<unknown>): Promise<void>;
  /** Has the whole tournament fetched, in place of an excerpt. */
  wantWhole(): void;
}

export const ShownContext = createContext<Shown | null>(null);

export function useShown() {
  const shown = useContext(ShownContext) as Shown;
  /** Fit for a sentence. */
  const nameOf = (id: string | null) => isolate(shown.entrants.get(id ?? "")?.name ?? "");
  return { ...shown, nameOf };
}

/** For buttons outside a form. A press is ignored while the last is unanswered. `act` says whether it worked. */
export function useAction() {
  const { send } = useShown();
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const underWay = useRef(false);

  async function act(request: () => Promise<unknown>): Promise<boolean> {
    if (underWay.current) return false;
    underWay.current = true;
    setBusy(true);
    const refusal = await send(request()).catch((failure: Error) => failure);
    underWay.current = false;
    setBusy(false);
    setError(refusal?.message);
    return !refusal;
  }

  return { act, busy, error };
}
