import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Link } from "../api/link";
import {
  type Challenge,
  type Lists,
  type LobbyMessage,
  type Mine,
  type NewChallenge,
  sendChallenge,
} from "../api/lobby";
import type { Player, Refusal, Summary } from "../api/types";
import { goToTable } from "../links";
import { type Herald, useHerald } from "../notices/Herald";
import { newsOf } from "./words";

export type Errand = () => Promise<unknown>;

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
  herald: Herald;
  send(challenge: NewChallenge): Promise<void>;
  dismiss(id: string): void;
  /** Runs the errand, or for a visitor with no name leaves it `unnamed`. */
  attempt(errand: Errand): void;
  unnamed?: Errand;
  /** Why the last errand failed. */
  failure?: string;
  clear(): void;
}

/** A page that `leads` takes its player to the table when a challenge of theirs is accepted. */
export function useLobby(player: Player | null, { leads }: { leads: boolean }): Lobby {
  const { lists, mine, dropped, refusal } = useLobbySocket();
  const [trouble, setTrouble] = useState<{ unnamed?: Errand; failure?: string }>({});
  const [sent, setSent] = useState(sentBeforeReload);
  const [dismissed, setDismissed] = useState<string[]>([]);
  const herald = useHerald("Kibitz", "challenges");

  const told = useRef(new Map<string, Challenge["status"]>()).current;
  const challenges = (mine?.challenges ?? []).filter(
    ({ id, status }) => (status === "open" || told.has(id) || sent.includes(id)) && !dismissed.includes(id),
  );

  // Layout effects wait for no frame, which a hidden tab never draws.
  useLayoutEffect(() => {
    const changed = challenges.filter(({ id, status }) => told.get(id) !== status);
    for (const { id, status } of changed) told.set(id, status);
    const news = changed.flatMap((challenge) => newsOf(challenge, player) ?? []);
    if (news.length > 0) herald.tell(news);
    const taken = changed.find(
      ({ status, challenger }) => status === "accepted" && challenger.id === player?.id,
    );
    if (taken && leads) goToTable(taken.id);
  }, [mine, sent]);

  async function send(challenge: NewChallenge) {
    const { id, status } = await sendChallenge(challenge);
    if (status === "accepted") return goToTable(id);
    if (player) return setSent((sent) => [...sent, id]);
    // A socket knows its player only from the cookie it was opened with.
    history.replaceState([id], "");
    location.reload();
  }

  function attempt(errand: Errand) {
    setTrouble(player ? {} : { unnamed: errand });
    if (player) errand().catch((error: Error) => setTrouble({ failure: error.message }));
  }

  return {
    ...{
      player,
      lists,
      tables: mine?.tables,
      challenges,
      dropped,
      refusal,
      herald,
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
    const link = new Link<LobbyMessage>("/v1/lobby/socket", {
      onMessage(message) {
        if (message.type === "lobby") update({ lists: message, dropped: false });
        if (message.type === "mine") update({ mine: message });
      },
      onDrop: () => update({ dropped: true }),
      onRefused: (refusal) => update({ refusal }),
    });
    return () => link.close();
  }, []);
  return state;
}
