import ReconnectingWebSocket from "partysocket/ws";
import type { Action, Message, Table, TableEvent } from "./types";

const RETRY = { minReconnectionDelay: 250, maxReconnectionDelay: 2000, maxEnqueuedMessages: 0 };
const LOST = "The connection dropped before the server answered.";

export interface TableListener {
  /** The table as it now stands. The first call after a drop means that the link is back. */
  onTable(table: Table): void;
  onDrop(): void;
  onMissing(): void;
}

/** Follows one table through dropped connections, and carries a player's actions to it. */
export class TableSocket {
  private readonly socket: ReconnectingWebSocket;
  private readonly unanswered = new Map<string, { resolve(): void; reject(error: Error): void }>();
  private requestCount = 0;
  private table?: Table;

  constructor(
    id: string,
    private readonly listener: TableListener,
  ) {
    const url = `${location.origin.replace(/^http/, "ws")}/v1/tables/${id}/socket`;
    this.socket = new ReconnectingWebSocket(url, [], RETRY);
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = () => this.drop();
  }

  /** Resolves after the action's events have been delivered. Rejects with words for the player. */
  send(action: Action): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.socket.readyState !== WebSocket.OPEN) throw new Error(LOST);
      const request_id = String(++this.requestCount);
      this.unanswered.set(request_id, { resolve, reject });
      this.socket.send(JSON.stringify({ ...action, request_id }));
    });
  }

  close(): void {
    this.socket.close();
  }

  private receive(message: Message): void {
    if (message.type === "snapshot") {
      this.publish(message);
    } else if (message.type === "ack") {
      this.takeRequest(message.request_id)?.resolve();
    } else if (message.type === "error") {
      if (message.request_id) this.takeRequest(message.request_id)?.reject(new Error(message.message));
      else if (message.code === "not_found") this.giveUp();
    } else if (this.table && message.seq > this.table.seq) {
      this.publish(afterEvent(this.table, message));
    }
  }

  private publish(table: Table): void {
    this.table = table;
    this.listener.onTable(table);
  }

  private takeRequest(id: string) {
    const request = this.unanswered.get(id);
    this.unanswered.delete(id);
    return request;
  }

  private drop(): void {
    for (const request of this.unanswered.values()) request.reject(new Error(LOST));
    this.unanswered.clear();
    this.listener.onDrop();
  }

  private giveUp(): void {
    this.close();
    this.listener.onMissing();
  }
}

function afterEvent(table: Table, event: TableEvent): Table {
  const next = { ...table, ...event };
  if (event.type !== "moved") return next;
  return { ...next, moves: [...table.moves, event.move], movers: [...table.movers, event.seat] };
}
