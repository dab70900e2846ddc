// How the client speaks to Kibitz: signed-in guests, at tables with clocks.

import assert from "node:assert/strict";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";

const CLOCK = { initial_s: 10_800 };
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

function read(frame) {
  const { type, version, move, view, legal_moves: legalMoves } = JSON.parse(frame);
  if (type === "pong" || type === "ack") return;
  if (type === "ended") return assert.equal(legalMoves.length, 0);
  assert(type === "moved" || type === "snapshot", frame);
  // Chess moves are sent in UCI and announced in SAN, but the view has them as sent.
  const lastMove = view.fen ? (view.last_move ?? undefined) : move;
  return { version, lastMove, legalMoves, board: view.fen ?? view.board.join() };
}

export const kibitz = (game, size, isBrowser) => ({
  async player(node) {
    const { token } = await post({ node }, "/v1/guests", { name: "Guest" });
    return { node, headers: { authorization: `Bearer ${token}` } };
  },

  async open([first, second]) {
    const options = game === "tictactoe" ? { size } : {};
    const { id } = await post(first, "/v1/tables", { game, options, clock: CLOCK, seat: 0 });
    await post(second, `/v1/tables/${id}/join`, {});
    return id;
  },

  socket: (table, { node, headers }) => ({
    url: `${node}/v1/tables/${table}/socket`,
    headers,
    read,
    ping: isBrowser && JSON.stringify({ type: "ping" }),
  }),

  move: (_table, _seat, move, version) =>
    JSON.stringify({ type: "move", move, version, ...(isBrowser && { request_id: version }) }),
});
