// Tic-tac-toe on boardgame.io's in-memory server. It prints the free loopback port that it listens on.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

function tictactoe(size) {
  const range = [...Array(size).keys()];
  const line = (first, step) => range.map((at) => first + at * step);
  const straight = range.flatMap((at) => [line(at * size, 1), line(at, size)]);
  const lines = [...straight, line(0, size + 1), line(size - 1, size - 1)];
  return {
    name: `tictactoe${size}`,
    setup: () => ({ cells: Array(size * size).fill(null) }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      mark({ G, playerID }, cell) {
        if (G.cells[cell] !== null) return INVALID_MOVE;
        G.cells[cell] = playerID;
      },
    },
    endIf({ G: { cells }, ctx: { currentPlayer: winner } }) {
      if (lines.some((line) => line.every((cell) => cells[cell] === winner))) return { winner };
      if (!cells.includes(null)) return { draw: true };
    },
  };
}

Server({ games: [3, 8].map(tictactoe), origins: false })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(appServer.address().port));
