/** Gives a page the lobby as it changes, and the ways to act in it. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { SteadySocket } from "../api/socket";
import type { Player, Refusal, Summary } from "../api/types";
import { goToTable } from "../links";
import { type Alerts, useAlerts } from "../live/alerts/useAlerts";
import { t } from "../text";
import {
  type Challenge,
  type Lists,
  type LobbyMessage,
  type Mine,
  type NewChallenge,
  sendChallenge,
} from "./api";
import { newsOf } from "./words";

type LobbyAction = () => Promise<unknown>;

export interface Lobby {
  player: Player | null;
  /** The first page of each list. */
  lists?: Lists;
  tables?: Summary[];
  /** The player's challenges, but for those that closed before this page knew of them. */
  challenges: Challenge[];
  dropped: boolean;
  /** Why the server closed the socket for good. */
  refusal?: Refusal;
  alerts: Alerts;
  send(challenge: NewChallenge): Promise<void>;
  dismiss(id: string): void;
  /** Runs the action, or for a visitor with no name leaves it `awaitingName`. */
  attempt(action: LobbyAction): void;
  awaitingName?: LobbyAction;
  /** Why the last action failed. */
  failure?: string;
  clear(): void;
}

/** A page that `goesToTable` takes its player to the table when a challenge of theirs is accepted. */
export function useLobby(player: Player | null, { goesToTable }: { goesToTable: boolean }): Lobby {
  const { lists, mine, dropped, refusal } = useLobbySocket();
  const [trouble, setTrouble] = useState<{ awaitingName?: LobbyAction; failure?: string }>({});
  const [sent, setSent] = useState(sentBeforeReload);
  const [dismissed, setDismissed] = useState<string[]>([]);
  const alerts = useAlerts(t("site.name"), "challenges");

  const told = useRef(new Map<string, Challenge["status"]>()).current;
  const challenges = (mine?.challenges ?? []).filter(
    ({ id, status }) => (status === "open" || told.has(id) || sent.includes(id)) && !dismissed.includes(id),
  );

  // Layout effects wait for no frame, which a hidden tab never draws.
  useLayoutEffect(() => {
    const changed = challenges.filter(({ id, status }) => told.get(id) !== status);
    for (const { id, status } of changed) told.set(id, status);
    const news = changed.flatMap((challenge) => newsOf(challenge, player) ?? []);
    if (news.length > 0) alerts.tell(news);
    const taken = changed.find(
      ({ status, challenger }) => status === "accepted" && challenger.id === player?.id,
    );
    if (taken && goesToTable) goToTable(taken.id);
  }, [mine, sent]);

  /** A seek is for people only: whoever wants to play a bot challenges it by name. */
  async function send(challenge: NewChallenge) {
    const { id, status } = await sendChallenge(
      challenge.opponent ? challenge : { ...challenge, people_only: true },
    );
    if (status === "accepted") return goToTable(id);
    if (player) return setSent((sent) => [...sent, id]);
    // A socket knows its player only from the cookie it was opened with.
    history.replaceState([id], "");
    location.reload();
  }

  function attempt(action: LobbyAction) {
    setTrouble(player ? {} : { awaitingName: action });
    if (player) action().catch((error: Error) => setTrouble({ failure: error.message }));
  }

  return {
    ...{
      player,
      lists,
      tables: mine?.tables,
      challenges,
      dropped,
      refusal,
      alerts,
      send,
      attempt,
      ...trouble,
    },
    dismiss: (id) => setDismissed([...dismissed, id]),
    clear: () => setTrouble({}),
  };
}

/** A newcomer's first challenge may be answered while their page reloads. It is handed over only once. */
function sentBeforeReload(): string[] {
  const sent = history.state ?? [];
  history.replaceState(null, "");
  return sent;
}

function useLobbySocket() {
  const [state, setState] = useState<{ lists?: Lists; mine?: Mine; dropped: boolean; refusal?: Refusal }>({
    dropped: false,
  });
  useEffect(() => {
    const update = (change: Partial<typeof state>) => setState((state) => ({ ...state, ...change }));
    const socket = new SteadySocket<LobbyMessage>("/v1/lobby/socket", {
      onMessage(message) {
        if (message.type === "lobby") update({ lists: message, dropped: false });
        if (message.type === "mine") update({ mine: message });
      },
      onDrop: () => update({ dropped: true }),
      onRefused: (refusal) => update({ refusal }),
    });
    return () => socket.close();
  }, []);
  return state;
}
