// Two players who play one game after another, on a socket each. Anything unexpected ends the run.

import assert from "node:assert/strict";
import { once } from "node:events";
import WebSocket from "ws";

const PATIENCE_MS = 60_000;

/** A player's socket. `read` turns a frame into what it says of the game, or into nothing. */
class Seat {
  #waiting = null;
  #isLeaving = false;

  constructor({ url, headers, read }) {
    this.socket = new WebSocket(url.replace("http", "ws"), { headers, perMessageDeflate: false });
    this.socket.on("close", (code) => assert(this.#isLeaving, `the server closed a socket with code ${code}`));
    this.socket.on("message", (frame) => {
      const news = read(frame.toString(), this.socket);
      if (!news) return;
      assert(this.#waiting, "the server sent news that nobody had caused");
      this.#waiting({ news, at: performance.now() });
      this.#waiting = null;
    });
  }

  next() {
    return new Promise((resolve) => (this.#waiting = resolve));
  }

  leave() {
    this.#isLeaving = true;
    this.socket.close();
    return once(this.socket, "close");
  }
}

export class Pair {
  leavesAfterMoves = Infinity; // of the game in hand
  #protocol;
  #nodes;
  #number;
  #random;
  #players;
  #table;
  #seats;
  #state;

  constructor(protocol, nodes, number) {
    [this.#protocol, this.#nodes, this.#number, this.#random] = [protocol, nodes, number, number + 1];
  }

  get isOver() {
    return this.#state.legalMoves.length === 0 || this.#state.version >= this.leavesAfterMoves;
  }

  async start() {
    this.#players ??= await Promise.all(this.#nodes.map(this.#protocol.player));
    this.#table = await this.#protocol.open(this.#players, this.#number);
    this.#seats = this.#players.map((player, seat) => new Seat(this.#protocol.socket(this.#table, player, seat)));
    await this.#hear(0);
  }

  /** Resolves to when the opponent heard of the move, once the mover has too. */
  async move() {
    const { version, legalMoves } = this.#state;
    this.#random = (this.#random * 48271) % 2147483647;
    const [seat, move] = [version % 2, legalMoves[this.#random % legalMoves.length]];
    this.#seats[seat].socket.send(this.#protocol.move(this.#table, seat, move, version));
    const heard = await this.#hear(version + 1, move);
    return heard[1 - seat].at;
  }

  async replaceIfOver() {
    if (!this.isOver) return;
    await this.leave();
    this.leavesAfterMoves = Infinity;
    await this.start();
  }

  leave() {
    return Promise.all(this.#seats.map((seat) => seat.leave()));
  }

  async #hear(version, move) {
    const alarm = setTimeout(() => assert.fail(`no word of version ${version} of ${this.#table}`), PATIENCE_MS);
    const heard = await Promise.all(this.#seats.map((seat) => seat.next()));
    clearTimeout(alarm);
    for (const { news } of heard) {
      assert.equal(news.version, version);
      assert.equal(news.lastMove, move);
      assert.equal(news.board, heard[0].news.board);
    }
    this.#state = heard[0].news;
    return heard;
  }
}
