import { useEffect, useRef, useState } from "preact/hooks";
import { type LiveTable, TableSocket } from "../api/socket";
import type { Action, Refusal } from "../api/types";

export interface Connection {
  state: "connecting" | "live" | "dropped";
  /** Why the server closed the socket for good. */
  turnedAway?: Refusal;
  /** Rises whenever there may be a new line of chat. */
  chatNudges: number;
  /** Why the last action failed. It stands until the table changes or another action is sent. */
  refusal?: string;
  /** Resolves once the action is answered, to whether it was accepted. */
  act(action: Action): Promise<boolean>;
}

export function useTable(id: string): [LiveTable | undefined, Connection] {
  const socket = useRef<TableSocket>(null);
  const [table, setTable] = useState<LiveTable>();
  const [state, setState] = useState<Connection["state"]>("connecting");
  const [refusal, setRefusal] = useState<string>();
  const [turnedAway, setTurnedAway] = useState<Refusal>();
  const [chatNudges, setChatNudges] = useState(0);

  useEffect(() => {
    let seq: number;
    socket.current = new TableSocket(id, {
      onTable(table) {
        if (table.seq !== seq) setRefusal(undefined);
        seq = table.seq;
        setTable(table);
        setState("live");
      },
      onDrop: () => setState("dropped"),
      onRefused: setTurnedAway,
      onChat: () => setChatNudges((nudges) => nudges + 1),
    });
    return () => socket.current?.close();
  }, [id]);

  async function act(action: Action) {
    setRefusal(undefined);
    try {
      await socket.current?.send(action);
      return true;
    } catch (error) {
      setRefusal((error as Error).message);
      return false;
    }
  }

  return [table, { state, turnedAway, chatNudges, refusal, act }];
}
