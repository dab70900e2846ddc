/** Keeps a socket to the server open, for the table's page and the lobby. */

import ReconnectingWebSocket from "partysocket/ws";
import { parseReply } from "../text/givenNames";
import type { Refusal, RequestBody, Schemas } from "./types";

const RETRY = { minReconnectionDelay: 250, maxReconnectionDelay: 1000, maxEnqueuedMessages: 0 };
/** A crowded server keeps the lobby's sockets queueing, and one that gave up would only go to the back. */
const RETRY_PATIENTLY = { ...RETRY, connectionTimeout: 12_000 };
const QUIET_MS = 5000;
const PATIENCE_MS = 3000;
/** A socket often dies unnoticed while its page sleeps, and the player is now looking at a stale board. */
const PATIENCE_ON_WAKING_MS = 700;
/** So that pages do not hammer a service that is unavailable everywhere. */
const LEAVE_AFTER_MS = 500;
/** Connecting again would only be refused again. */
const FINAL_REFUSALS = ["unauthorized", "forbidden", "not_found"];

interface SocketListener<Message> {
  onMessage(message: Message): void;
  onDrop(): void;
  /** The server will not serve this socket, and it has closed for good. */
  onRefused(refusal: Refusal): void;
  /** How long a silence may last before it is tested with a ping. It is asked after each message. */
  quietMs?(): number | undefined;
}

/**
 * A socket that is replaced when it closes, falls silent or is told `unavailable`.
 * A browser alone takes minutes to notice silence, and another node may have the database that this one has lost.
 */
export class SteadySocket<Message> {
  private readonly socket: ReconnectingWebSocket;
  private heartbeat = this.pingEvery(QUIET_MS);
  private readonly stopWaking = onWaking(() => this.wake());
  private silence?: number;
  private leaving?: number;

  constructor(path: string, listener: SocketListener<Message>, { mayQueue = false } = {}) {
    const url = location.origin.replace(/^http/, "ws") + path;
    this.socket = new ReconnectingWebSocket(url, [], mayQueue ? RETRY_PATIENTLY : RETRY);
    this.socket.onmessage = ({ data }) => {
      this.stopWaiting();
      const message = parseReply(data);
      if (message.type === "error" && message.code === "unavailable") this.leaveSoon();
      if (message.type === "error" && !message.request_id && FINAL_REFUSALS.includes(message.code)) {
        this.close();
        listener.onRefused(message);
      } else {
        listener.onMessage(message);
        clearInterval(this.heartbeat);
        this.heartbeat = this.pingEvery(listener.quietMs?.() ?? QUIET_MS);
      }
    };
    this.socket.onclose = () => {
      this.stopWaiting();
      this.stopLeaving();
      listener.onDrop();
    };
  }

  /** Every message is owed an answer. Returns false, and sends nothing, while the socket is down. */
  send(message: RequestBody<Schemas["TableRequest"], "type">): boolean {
    if (this.socket.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    this.awaitAnswer(PATIENCE_MS);
    return true;
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.stopWaking();
    this.stopWaiting();
    this.stopLeaving();
    this.socket.close();
  }

  private pingEvery(ms: number): number {
    return setInterval(() => this.send({ type: "ping" }), ms);
  }

  private wake(): void {
    this.stopWaiting();
    this.awaitAnswer(PATIENCE_ON_WAKING_MS);
    this.send({ type: "ping" });
  }

  private awaitAnswer(patienceMs: number): void {
    this.silence ??= setTimeout(() => {
      this.stopWaiting();
      this.socket.reconnect();
    }, patienceMs);
  }

  private stopWaiting(): void {
    clearTimeout(this.silence);
    this.silence = undefined;
  }

  private leaveSoon(): void {
    this.leaving ??= setTimeout(() => {
      this.stopLeaving();
      this.socket.reconnect();
    }, LEAVE_AFTER_MS);
  }

  private stopLeaving(): void {
    clearTimeout(this.leaving);
    this.leaving = undefined;
  }
}

/** Calls back whenever the page may have missed something: it was hidden, asleep or offline. Returns the way to stop. */
function onWaking(callback: () => void): () => void {
  const listening = new AbortController();
  for (const type of ["visibilitychange", "focus", "online", "pageshow"]) {
    addEventListener(type, () => document.hidden || callback(), { signal: listening.signal });
  }
  return () => listening.abort();
}
