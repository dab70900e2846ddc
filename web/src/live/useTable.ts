/** Gives a page its table as it changes, and the way to act at it. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Action, Player, Refusal, Table } from "../api/types";
import { type LiveTable, TableSocket } from "./TableSocket";
import { seatOf } from "./words";

export type Leaving = "resign" | "abort";

export interface Connection {
  state: "connecting" | "live" | "dropped";
  /** Why the server closed the socket for good. */
  shutOut?: Refusal;
  /** Rises whenever there may be a new line of chat. */
  chatUpdates: number;
  /** Why the last action failed. It stands until the table changes or another action is sent. */
  refusal?: string;
  /** Resolves once the action is answered, to whether it was accepted. */
  act(action: Action): Promise<boolean>;
  /** Gives up a seat's game. It waits out a lost connection, for as long as the seat may still do so. */
  leave(type: Leaving, seat: number): void;
  /** From `leave` until that is answered. */
  leaving?: Leaving;
}

export function useTable(id: string, player: Player | null): [LiveTable | undefined, Connection] {
  const socket = useRef<TableSocket>(null);
  const viewer = useRef(player);
  viewer.current = player;
  const [table, setTable] = useState<LiveTable>();
  const [state, setState] = useState<Connection["state"]>("connecting");
  const [refusal, setRefusal] = useState<string>();
  const [shutOut, setShutOut] = useState<Refusal>();
  const [chatUpdates, setChatUpdates] = useState(0);
  const [leaving, setLeaving] = useState<Leaving>();

  useEffect(() => {
    let seq: number;
    socket.current = new TableSocket(id, {
      onTable(table) {
        if (table.seq !== seq) setRefusal(undefined);
        seq = table.seq;
        setTable(table);
        setState("live");
      },
      onDrop() {
        // The page cannot tell a dead link from a dead server, which charges nobody. So it counts nothing down.
        setTable((table) => table && { ...table, running: null, expires_in_ms: null });
        setState("dropped");
      },
      onRefused: setShutOut,
      onChat: () => setChatUpdates((updates) => updates + 1),
      seatAt: (table) => seatOf(table, viewer.current),
    });
    return () => socket.current?.close();
  }, [id]);

  async function act(action: Action, stillWanted?: (table: Table) => boolean) {
    setRefusal(undefined);
    try {
      await socket.current?.send(action, stillWanted);
      return true;
    } catch (error) {
      setRefusal((error as Error).message);
      return false;
    }
  }

  async function leave(type: Leaving, seat: number) {
    setLeaving(type);
    await act({ type }, ({ allowed }) => Boolean(allowed[seat]?.includes(type)));
    setLeaving(undefined);
  }

  return [table, { state, shutOut, chatUpdates, refusal, act, leave, leaving }];
}
