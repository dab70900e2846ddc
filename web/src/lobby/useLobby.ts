/** Gives every page the player's part of the lobby as it changes, and the ways to act in it. */

import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { SteadySocket } from "../api/socket";
import type { Player, Refusal } from "../api/types";
import { goToTable, tableInAddress } from "../links";
import { type Alerts, useAlerts } from "../live/alerts/useAlerts";
import { t } from "../text";
import { hearNews, type Lists, type LobbyMessage, type Mine, type NewChallenge, sendChallenge } from "./api";
import { callingBoard, keepsCalling, opensByItself, rememberSending } from "./arrivals";
import { type Notice, noticesOf } from "./notices";

type LobbyAction = () => Promise<unknown>;

interface Feed {
  /** The first page of each list, on the home page only. */
  lists?: Lists;
  mine?: Mine;
  dropped: boolean;
  /** Why the server closed the socket for good. */
  refusal?: Refusal;
}

export interface Lobby extends Feed {
  player: Player | null;
  /** The id of the group that the lists are narrowed to, or empty. */
  group: string;
  narrowTo(group: string): void;
  notices: Notice[];
  alerts: Alerts;
  send(challenge: NewChallenge): Promise<void>;
  /** Runs the action, or for a visitor with no name leaves it `awaitingName`. */
  attempt(action: LobbyAction): void;
  awaitingName?: LobbyAction;
  /** Why the last action failed. */
  failure?: string;
  clear(): void;
}

export const LobbyContext = createContext<Lobby | null>(null);

export function useLobby(): Lobby {
  return useContext(LobbyContext) as Lobby;
}

/** A page has one, which `useLobby` shares out. */
export function useLobbyConnection(player: Player | null, withLists: boolean): Lobby {
  const [group, narrowTo] = useState("");
  const feed = useFeed(player, withLists, group);
  const [trouble, setTrouble] = useState<{ awaitingName?: LobbyAction; failure?: string }>({});
  const alerts = useAlerts(t("site.name"), "challenges");
  const mine = feed.refusal ? undefined : feed.mine;
  const notices = mine && player ? noticesOf(mine, player) : [];
  useTelling(mine, notices, alerts);
  useHearingOfThisTable(mine);

  /** A seek is for people only: whoever wants to play a bot challenges it by name. */
  async function send(challenge: NewChallenge) {
    const { id, status } = await sendChallenge(
      challenge.opponent ? challenge : { ...challenge, people_only: true },
    );
    if (status === "accepted") return goToTable(id);
    rememberSending(id);
    // A socket knows its player only from the cookie it was opened with.
    if (!player) location.reload();
  }

  function attempt(action: LobbyAction) {
    setTrouble(player ? {} : { awaitingName: action });
    if (player) action().catch((error: Error) => setTrouble({ failure: error.message }));
  }

  return {
    ...feed,
    ...trouble,
    player,
    group,
    narrowTo,
    notices,
    alerts,
    send,
    attempt,
    clear: () => setTrouble({}),
  };
}

/** Says each notice once, and opens a game or a shared board that calls for it. */
function useTelling(mine: Mine | undefined, notices: Notice[], alerts: Alerts): void {
  const told = useRef<Map<string, string>>(undefined);
  // Layout effects wait for no frame, which a hidden tab never draws.
  useLayoutEffect(() => {
    if (!mine) return;
    const before = told.current;
    told.current = new Map(notices.map(({ id, text }) => [id, text]));
    const changed = notices.filter(({ id, text }) => before?.get(id) !== text);
    if (changed.length > 0) alerts.tell(changed);
    const callers = notices.filter(
      (each) => changed.includes(each) || (each.table && keepsCalling(each.table)),
    );
    const calling = callers.find(({ table }) => table && opensByItself(table, mine, before !== undefined));
    const board = callingBoard(mine);
    if (calling) goToTable(calling.id);
    else if (board) location.assign(board);
  }, [mine]);
}

/** A table's page shows its own news, to whoever is looking. */
function useHearingOfThisTable(mine: Mine | undefined): void {
  const unheard = mine?.news.tables.find(({ id }) => id === tableInAddress());
  useLayoutEffect(() => {
    if (!unheard) return;
    // If this fails, the news is told once too often.
    const hear = () => document.hidden || hearNews(unheard.id).catch(() => {});
    hear();
    addEventListener("visibilitychange", hear);
    return () => removeEventListener("visibilitychange", hear);
  }, [unheard]);
}

function useFeed(player: Player | null, withLists: boolean, group: string): Feed {
  const [feed, setFeed] = useState<Feed>({ dropped: false });
  useEffect(() => {
    if (!player && !withLists) return;
    const update = (change: Partial<Feed>) => setFeed((feed) => ({ ...feed, ...change }));
    const query = withLists ? group && `?${new URLSearchParams({ group })}` : "?lists=false";
    const socket = new SteadySocket<LobbyMessage>(
      `/v1/lobby/socket${query}`,
      {
        onMessage(message) {
          if (message.type === "lobby") update({ lists: message, dropped: false });
          if (message.type === "mine") update({ mine: message, dropped: false });
        },
        onDrop: () => update({ dropped: true }),
        onRefused: (refusal) => update({ refusal }),
      },
      { mayQueue: true },
    );
    return () => socket.close();
  }, [group]);
  return feed;
}
