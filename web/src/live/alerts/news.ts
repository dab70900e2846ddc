/** What changed between two states of a table. States, unlike events, are neither lost nor repeated by a reconnection. */

import type { Offer, Table } from "../../api/types";
import { gameAt } from "../../games/catalogue";
import { count, DEPARTURES, headline, nameAt, subject, whoOffered, whyItEnded } from "../words";
import type { Sound } from "./sounds";

export interface News {
  text: string;
  sound?: Sound;
  /** Whether it is worth calling the player back from another tab. */
  urgent?: boolean;
}

type Reporter = (before: Table, after: Table, mySeat: number | null) => News[];

const start: Reporter = (before, after, mySeat) => {
  if (before.status !== "waiting" || after.status !== "playing") return [];
  return [{ text: `The game has begun. ${headline(after, mySeat)}.`, sound: "call", urgent: true }];
};

const moves: Reporter = (before, after, mySeat) => {
  const game = gameAt(after);
  const parting = before.moves.findIndex((move, ply) => move !== after.moves[ply]);
  const kept = parting < 0 ? before.moves.length : parting;
  const news = after.moves.slice(kept).map((move, index): News => {
    const mover = subject(after, after.movers[kept + index] as number, mySeat);
    return { text: `${mover} played ${game.speak?.(move) ?? move}.`, sound: "move" };
  });
  if (parting >= 0)
    news.unshift({ text: `${count(before.moves.length - kept, "move")} taken back.`, sound: "move" });
  return news;
};

const departures: Reporter = (before, after) => {
  // The last departure of a finished game is told with the result.
  const told = after.outcome && DEPARTURES[after.outcome.reason] ? -1 : undefined;
  return after.withdrawn
    .slice(before.withdrawn.length, told)
    .map(({ seat, reason }) => ({ text: `${nameAt(after, seat)} ${DEPARTURES[reason]}.` }));
};

const turn: Reporter = (before, after, mySeat) => {
  const changed = before.turn !== after.turn || before.moves.length !== after.moves.length;
  if (!changed || before.status === "waiting" || after.status !== "playing" || after.turn !== mySeat)
    return [];
  return [
    { text: "Your turn.", sound: gameAt(after).warning?.(after.view) ? "warning" : undefined, urgent: true },
  ];
};

const result: Reporter = (before, after, mySeat) => {
  if (before.outcome || !after.outcome) return [];
  return [
    { text: `${headline(after, mySeat)}. ${whyItEnded(after, after.outcome)}`, sound: "end", urgent: true },
  ];
};

const offers: Reporter = (before, after, mySeat) => {
  const absentFrom =
    ({ offers }: Table) =>
    (offer: Offer) =>
      !offers.some(({ type, seat }) => type === offer.type && seat === offer.seat);
  const made = after.offers.filter(absentFrom(before)).map(({ type, seat }): News => {
    const text = whoOffered(after, type, [seat], mySeat);
    return seat === mySeat ? { text } : { text, sound: "call", urgent: true };
  });
  // An offer that is granted or lapses changes something else too.
  const nothingElse = before.version === after.version && before.status === after.status && !after.rematch;
  const declined = new Set(
    nothingElse ? before.offers.filter(absentFrom(after)).map(({ type }) => type) : [],
  );
  return [...made, ...[...declined].map((type) => ({ text: `The ${type} was declined.` }))];
};

const rematch: Reporter = (before, after) =>
  after.rematch && !before.rematch ? [{ text: "The rematch has begun.", urgent: true }] : [];

const absences: Reporter = (before, after, mySeat) => {
  if (mySeat === null) return [];
  const news = after.claimable_in_ms.flatMap((waitMs, seat): News[] => {
    const left = waitMs !== null && before.claimable_in_ms[seat] === null;
    return left && seat !== mySeat ? [{ text: `${nameAt(after, seat)} is away.` }] : [];
  });
  const mayClaim = (table: Table) => table.allowed[mySeat]?.includes("claim_abandoned");
  if (mayClaim(after) && !mayClaim(before))
    news.push({ text: "You can now claim against the player who left.", sound: "call", urgent: true });
  return news;
};

export const newsBetween: Reporter = (...change) =>
  [start, moves, departures, turn, result, offers, rematch, absences].flatMap((report) => report(...change));
