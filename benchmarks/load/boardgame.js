// How the client speaks to boardgame.io, in Socket.IO's frames. Its matches need no sign-in and no request to open.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";

const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40", "42"];

const event = (room, ...parts) => EVENT + room + JSON.stringify(parts);

function news({ G: { cells }, ctx, _stateID: version }, log) {
  const legalMoves = ctx.gameover ? [] : [...cells.keys()].filter((cell) => cells[cell] === null);
  return { version, lastMove: log?.[0].action.payload.args[0], legalMoves, board: cells.join() };
}

function read(frame, socket, room, match, seat) {
  if (frame === PING) return socket.send(PONG);
  if (frame.startsWith(OPEN)) return socket.send(CONNECT + room);
  if (frame.startsWith(CONNECT)) return socket.send(event(room, "sync", match, `${seat}`, undefined, 2));
  const [name, about, body, log] = JSON.parse(frame.slice(EVENT.length + room.length));
  assert.equal(about, match);
  if (name === "sync") return news(body.state);
  if (name === "update") return news(body, log);
  assert.equal(name, "matchData");
}

export const boardgame = (game, size, room = `/${game}${size},`) => ({
  player: (node) => node,

  open: () => randomUUID(),

  socket: (match, node, seat) => ({
    url: `${node}/socket.io/?EIO=4&transport=websocket`,
    read: (frame, socket) => read(frame, socket, room, match, seat),
  }),

  move(match, seat, cell, version) {
    const action = { type: "MAKE_MOVE", payload: { type: "mark", args: [cell], playerID: `${seat}` } };
    return event(room, "update", action, version, match, `${seat}`);
  },
});
