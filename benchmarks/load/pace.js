// When moves are made. Each way gives the moves' latencies in milliseconds.

import { setTimeout as sleep } from "node:timers/promises";

const MOVES_IN_FLIGHT = 256;
const SETUPS_IN_FLIGHT = 64;

const together = (count, work) => Promise.all(Array.from({ length: count }, work));

export async function inTurns(pairs, work) {
  const remaining = pairs.values();
  await together(SETUPS_IN_FLIGHT, async () => {
    for (const pair of remaining) await work(pair);
  });
}

/** As fast as they are answered, going round the games, until a limit is reached or every game is over. */
export async function flatOut(pairs, { ms, moves, replace }) {
  const [latencies, queue, end] = [[], [...pairs], performance.now() + ms];
  let next = 0;
  await together(MOVES_IN_FLIGHT, async () => {
    while (next < Math.min(queue.length, moves) && performance.now() < end) {
      const [pair, due] = [queue[next++], performance.now()];
      latencies.push((await pair.move()) - due);
      if (replace) await pair.replaceIfOver();
      if (!pair.isOver) queue.push(pair);
    }
  });
  return latencies;
}

/**
 * To a timetable, going round the games or, `atRandom`, so that some turns are long and others short.
 * A move that has to wait, for the last one or for a new game, is late by that wait too.
 */
export async function paced(pairs, { ms, rate, atRandom }) {
  let random = 1;
  const [latencies, free, start] = [[], pairs.map(() => Promise.resolve()), performance.now()];
  for (let number = 0; number < (ms * rate) / 1000; number++) {
    random = (random * 48271) % 2147483647;
    const [due, at] = [start + (1000 * number) / rate, (atRandom ? random : number) % pairs.length];
    while (performance.now() < due) await sleep(due - performance.now());
    free[at] = free[at].then(async () => {
      latencies.push((await pairs[at].move()) - due);
      await pairs[at].replaceIfOver();
    });
  }
  await Promise.all(free);
  return latencies;
}
