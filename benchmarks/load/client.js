// Plays random games against running servers, checks every reply, and prints its figures as JSON.
// docs/performance.md describes the options.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { boardgame } from "./boardgame.js";
import { kibitz } from "./kibitz.js";
import { flatOut, inTurns, paced } from "./pace.js";
import { Pair } from "./pair.js";

const TEN_MINUTES_MS = 600_000;

const { values: options } = parseArgs({
  options: {
    url: { type: "string", multiple: true, default: ["http://127.0.0.1:8000"] },
    pid: { type: "string", multiple: true, default: [] },
    boardgame: { type: "boolean", default: false },
    browser: { type: "boolean", default: false },
    "ping-often": { type: "boolean", default: false },
    blitz: { type: "boolean", default: false },
    game: { type: "string", default: "tictactoe" },
    size: { type: "string", default: "3" },
    games: { type: "string", default: "1000" },
    seconds: { type: "string", default: "10" },
    moves: { type: "string", default: "Infinity" },
    rate: { type: "string" },
    replace: { type: "boolean", default: false },
  },
});
const [games, ms, rate] = [Number(options.games), 1000 * options.seconds, Number(options.rate)];
const size = Number(options.size);
const pings = (options["ping-often"] && "often") || (options.browser && "page");
const protocol = options.boardgame ? boardgame(options.game, size) : kibitz({ ...options, size, pings });

/** The CPU time and resident memory of the processes named by --pid, and this one's CPU time. */
function usage() {
  const stats = options.pid.map((pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" "));
  const total = (...fields) => stats.flatMap((stat) => fields.map((at) => stat[at])).reduce((a, b) => a + +b, 0);
  const { user, system } = process.cpuUsage();
  return { ms: performance.now(), serverUs: 10_000 * total(11, 12), kb: 4 * total(21), ownUs: user + system };
}

/** With several URLs, a game's two players are on different nodes. */
async function seatPairs(count) {
  const nodes = (number) => [number, number + 1].map((at) => options.url[at % options.url.length]);
  const pairs = Array.from({ length: count }, (_, number) => new Pair(protocol, nodes(number), number));
  await inTurns(pairs, (pair) => pair.start());
  return pairs;
}

setTimeout(() => {
  throw new Error("the run took ten minutes longer than it should");
}, ms + TEN_MINUTES_MS);

const idle = usage();
const warmUp = await seatPairs(Math.min(games, 200));
await flatOut(warmUp, { ms: 5000, moves: 30 * warmUp.length, replace: true });
await inTurns(warmUp, (pair) => pair.leave());

const pairs = await seatPairs(games);
if (rate || options.replace) {
  // Each pair leaves its first game early, or the games would all end together.
  const longest = options.game === "chess" ? 300 : size ** 2;
  for (const [number, pair] of pairs.entries()) pair.leavesAfterMoves = 1 + (number % longest);
}

const before = usage();
const latencies = await (rate
  ? paced(pairs, { ms, rate, atRandom: options.blitz })
  : flatOut(pairs, { ms, moves: Number(options.moves), replace: options.replace }));
const after = usage();

const sorted = Float64Array.from(latencies).sort();
const moves = sorted.length;
const quantile = (share) => sorted[Math.ceil(share * moves) - 1];
const figures = {
  moves,
  moves_a_second: (1000 * moves) / (after.ms - before.ms),
  p50_ms: quantile(0.5),
  p99_ms: quantile(0.99),
  worst_ms: quantile(1),
  client_us_a_move: (after.ownUs - before.ownUs) / moves,
  ...(options.pid.length && {
    server_us_a_move: (after.serverUs - before.serverUs) / moves,
    kb_a_game_before: (before.kb - idle.kb) / games,
    kb_a_game_after: (after.kb - idle.kb) / games,
  }),
};
console.log(JSON.stringify(figures, (_, value) => (typeof value === "number" ? +value.toFixed(1) : value)));
process.exit();
