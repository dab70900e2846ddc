import { useEffect, useRef, useState } from "preact/hooks";
import { TableSocket } from "../api/socket";
import type { Action, Table } from "../api/types";

export interface LiveTable extends Table {
  /** The `performance.now()` from which the stated clocks and deadline count down. */
  countsFromMs: number;
}

export interface Connection {
  state: "connecting" | "live" | "dropped" | "missing";
  /** Why the last action failed. It stands until the table changes or another action is sent. */
  refusal?: string;
  /** Resolves once the action is answered, whichever way. */
  act(action: Action): Promise<void>;
}

export function useTable(id: string): [LiveTable | undefined, Connection] {
  const socket = useRef<TableSocket>(null);
  const [table, setTable] = useState<LiveTable>();
  const [state, setState] = useState<Connection["state"]>("connecting");
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => {
    socket.current = new TableSocket(id, {
      onTable(table) {
        setTable({ ...table, countsFromMs: performance.now() + table.paused_ms });
        setState("live");
        setRefusal(undefined);
      },
      onDrop: () => setState((state) => (state === "missing" ? state : "dropped")),
      onMissing: () => setState("missing"),
    });
    return () => socket.current?.close();
  }, [id]);

  async function act(action: Action) {
    setRefusal(undefined);
    await socket.current?.send(action).catch((error: Error) => setRefusal(error.message));
  }

  return [table, { state, refusal, act }];
}
