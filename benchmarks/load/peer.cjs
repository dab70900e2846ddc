// Tic-tac-toe on boardgame.io's in-memory server. It prints the free loopback port that it listens on.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));

const tictactoe = {
  name: "tictactoe",
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, cell) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
    },
  },
  endIf({ G: { cells }, ctx: { currentPlayer } }) {
    if (LINES.some((line) => line.every((cell) => cells[cell] === currentPlayer))) return { winner: currentPlayer };
    if (!cells.includes(null)) return { draw: true };
  },
};

Server({ games: [tictactoe], origins: false })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(appServer.address().port));
