/** Speaks the protocol of a table's socket, which docs/api.md describes. */

import { SteadySocket } from "../api/socket";
import type { Action, Refusal, Schemas, Table } from "../api/types";
import { refusalText, t } from "../text";
import { quietMs } from "./quiet";

export interface LiveTable extends Table {
  /** The `performance.now()` from which the stated clocks and deadlines count down. */
  countsFromMs: number;
  /** The `performance.now()` at which this page saw the turn begin, if it did. */
  turnBeganMs?: number;
}

interface TableListener {
  /** The table as it now stands. The first call after a drop means that the socket is back. */
  onTable(table: LiveTable): void;
  onDrop(): void;
  onRefused(refusal: Refusal): void;
  /** There may be a line of chat to fetch. */
  onChat(): void;
  seatAt(table: Table): number | null;
}

interface Request {
  action: Action;
  stillWanted?(table: Table): boolean;
  resolve(): void;
  reject(error: Error): void;
}

/** Follows one table through dropped connections, and carries a player's actions to it. */
export class TableSocket {
  private readonly socket: SteadySocket<Schemas["TableMessage"]>;
  private readonly unanswered = new Map<string, Request>();
  private requestCount = 0;
  private table?: LiveTable;

  constructor(
    id: string,
    private readonly listener: TableListener,
  ) {
    this.socket = new SteadySocket(`/v1/tables/${id}/socket?presence=true`, {
      onMessage: (message) => this.receive(message),
      onDrop: () => this.drop(),
      onRefused: listener.onRefused,
      quietMs: () => this.table && quietMs(this.table, listener.seatAt(this.table)),
    });
  }

  /**
   * Resolves after the action's events have been delivered. Rejects with words for the player.
   * A move is sent until it is answered, which its version makes safe. So is an action with `stillWanted`,
   * which is asked of each new socket's table. Anything else is sent at most once.
   */
  send(action: Action, stillWanted?: Request["stillWanted"]): Promise<void> {
    return new Promise((resolve, reject) => {
      const id = String(++this.requestCount);
      this.unanswered.set(id, { action, stillWanted, resolve, reject });
      if (!this.transmit(id)) this.drop();
    });
  }

  close(): void {
    this.socket.close();
  }

  private transmit(request_id: string): boolean {
    const request = this.unanswered.get(request_id);
    return !request || this.socket.send({ ...request.action, request_id });
  }

  private receive(message: Schemas["TableMessage"]): void {
    const { table } = this;
    if (message.type === "snapshot") {
      this.publish(message, message.version === table?.version ? table.turnBeganMs : undefined);
      for (const [id, { stillWanted }] of this.unanswered) {
        if (stillWanted?.(message) === false) this.takeRequest(id)?.resolve();
        else if (this.isResent(id)) this.transmit(id);
      }
      if (table) this.listener.onChat();
    } else if (message.type === "chat") {
      this.listener.onChat();
    } else if (message.type === "ack") {
      this.takeRequest(String(message.request_id))?.resolve();
    } else if (message.type === "error") {
      if (message.request_id) this.refuse(String(message.request_id), message);
    } else if (message.type === "pong") {
      if (message.seq === table?.seq) this.publish({ ...table, ...message }, table.turnBeganMs);
    } else if (table && message.seq > table.seq) {
      const sameTurn = message.version === table.version && message.status === table.status;
      this.publish(afterEvent(table, message), sameTurn ? table.turnBeganMs : performance.now());
    }
  }

  private publish(table: Table, turnBeganMs?: number): void {
    this.table = { ...table, turnBeganMs, countsFromMs: performance.now() + table.paused_ms };
    this.listener.onTable(this.table);
  }

  private refuse(id: string, refusal: Refusal): void {
    const awaitsNextSocket = refusal.code === "unavailable" && this.isResent(id);
    if (!awaitsNextSocket) this.takeRequest(id)?.reject(new Error(refusalText(refusal)));
  }

  private isResent(id: string): boolean {
    const request = this.unanswered.get(id);
    return request?.action.type === "move" || request?.stillWanted !== undefined;
  }

  private takeRequest(id: string): Request | undefined {
    const request = this.unanswered.get(id);
    this.unanswered.delete(id);
    return request;
  }

  private drop(): void {
    for (const id of this.unanswered.keys()) {
      if (!this.isResent(id)) this.takeRequest(id)?.reject(new Error(t("errors.unanswered")));
    }
    this.listener.onDrop();
  }
}

function afterEvent(table: Table, event: Schemas["TableEvent"]): Table {
  const { moves, movers } = table;
  const next = { ...table, ...event };
  switch (event.type) {
    case "moved":
      return { ...next, moves: [...moves, event.move], movers: [...movers, event.seat] };
    case "took_back":
      return { ...next, moves: moves.slice(0, -event.plies), movers: movers.slice(0, -event.plies) };
    default:
      return next;
  }
}

/** It holds while moves are only added, and changes with a takeback, even one that the page never saw. */
export function branchOf(table: Table): number {
  return table.version - table.moves.length;
}
