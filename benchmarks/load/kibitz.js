// How the client speaks to Kibitz: signed-in guests, at tables with clocks.

import assert from "node:assert/strict";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";

const PING = JSON.stringify({ type: "ping" });
const agent = new Agent({ keepAlive: true, timeout: 2000 }); // it must drop an idle connection before the server does

async function post({ node, headers }, path, body) {
  const sent = request(node + path, {
    method: "POST",
    agent,
    headers: { ...headers, "content-type": "application/json" },
  });
  const [reply] = await once(sent.end(JSON.stringify(body)), "response");
  const answer = await json(reply);
  assert(reply.statusCode < 300, answer.message);
  return answer;
}

/** When a page pings, as in web/src/live/quiet.ts. */
const quietMs = (leftMs, isToMove) => Math.min(8000, Math.max(2000, leftMs / (isToMove ? 10 : 20)));

function read(message) {
  const { type, version, move, view, legal_moves: legalMoves } = message;
  if (type === "pong" || type === "ack") return;
  if (type === "ended") return assert.equal(legalMoves.length, 0);
  assert(type === "moved" || type === "snapshot", JSON.stringify(message));
  // Chess moves are sent in UCI and announced in SAN, but the view has them as sent.
  const lastMove = view.fen ? (view.last_move ?? undefined) : move;
  return { version, lastMove, legalMoves, board: view.fen ?? view.board.join() };
}

/** Pings as the page does, or every two seconds whatever is heard. Returns what to call with each message. */
function pinging(socket, seat, how) {
  const every = (ms) => setInterval(() => socket.send(PING), ms);
  let timer = how === "often" && every(2000);
  let turn;
  socket.on("close", () => clearInterval(timer));
  return (message) => {
    if (how !== "page" || !message.clocks_ms) return;
    clearInterval(timer);
    turn = message.turn ?? turn;
    timer = every(quietMs(message.clocks_ms[seat], turn === seat));
  };
}

export const kibitz = ({ game, size, pings, blitz }) => ({
  async player(node) {
    const { token } = await post({ node }, "/v1/guests", { name: "Guest" });
    return { node, headers: { authorization: `Bearer ${token}` } };
  },

  async open([first, second], number) {
    const options = game === "tictactoe" ? { size } : {};
    const clock = { initial_s: blitz ? 30 + (number % 271) : 10_800 }; // five-minute games, at every stage
    const { id } = await post(first, "/v1/tables", { game, options, clock, seat: 0 });
    await post(second, `/v1/tables/${id}/join`, {});
    return id;
  },

  socket(table, { node, headers }, seat) {
    let heard;
    return {
      url: `${node}/v1/tables/${table}/socket${pings === "page" ? "?presence=true" : ""}`,
      headers,
      read(frame, socket) {
        const message = JSON.parse(frame);
        if (pings) (heard ??= pinging(socket, seat, pings))(message);
        return read(message);
      },
    };
  },

  move: (_table, _seat, move, version) =>
    JSON.stringify({ type: "move", move, version, ...(pings && { request_id: version }) }),
});
