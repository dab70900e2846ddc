/** Finds the news between two states of a table. Unlike events, states survive a reconnection without loss or repeat. */

import type { Table } from "../../api/types";
import { gameAt } from "../../games/catalogue";
import { t } from "../../text";
import {
  headline,
  isDeparture,
  nameAt,
  offersOnlyIn,
  offersTurnedDown,
  timeGiven,
  whoLeft,
  whoOffered,
  whyItEnded,
} from "../words";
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
  return [{ text: t("alerts.begun", { headline: headline(after, mySeat) }), sound: "call", urgent: true }];
};

const moves: Reporter = (before, after, mySeat) => {
  const game = gameAt(after);
  const parting = before.moves.findIndex((move, ply) => move !== after.moves[ply]);
  const kept = parting < 0 ? before.moves.length : parting;
  const news = after.moves.slice(kept).map((written, index): News => {
    const seat = after.movers[kept + index] as number;
    const move = game.speak?.(written) ?? written;
    const text =
      seat === mySeat
        ? t("alerts.you_played", { move })
        : t("alerts.played", { name: nameAt(after, seat), move });
    return { text, sound: "move" };
  });
  if (parting >= 0)
    news.unshift({ text: t("alerts.taken_back", { count: before.moves.length - kept }), sound: "move" });
  return news;
};

const departures: Reporter = (before, after) => {
  // The last departure of a finished game is told with the result.
  const told = after.outcome && isDeparture(after.outcome.reason) ? -1 : undefined;
  return after.withdrawn
    .slice(before.withdrawn.length, told)
    .map(({ seat, reason }) => ({ text: whoLeft(after, seat, reason) }));
};

const turn: Reporter = (before, after, mySeat) => {
  const changed = before.turn !== after.turn || before.moves.length !== after.moves.length;
  if (!changed || before.status === "waiting" || after.status !== "playing" || after.turn !== mySeat)
    return [];
  return [
    {
      text: t("alerts.your_turn"),
      sound: gameAt(after).warning?.(after.view) ? "warning" : undefined,
      urgent: true,
    },
  ];
};

const result: Reporter = (before, after, mySeat) => {
  if (before.outcome || !after.outcome) return [];
  return [
    {
      text: t("alerts.result", { headline: headline(after, mySeat), why: whyItEnded(after, after.outcome) }),
      sound: "end",
      urgent: true,
    },
  ];
};

const offers: Reporter = (before, after, mySeat) => {
  const made = offersOnlyIn(after, before).map(({ type, seat }): News => {
    const text = whoOffered(after, type, [seat], mySeat);
    return seat === mySeat ? { text } : { text, sound: "call", urgent: true };
  });
  return [...made, ...offersTurnedDown(before, after, mySeat).map((text) => ({ text }))];
};

const gifts: Reporter = (...change) => timeGiven(...change).map((text) => ({ text }));

const rematch: Reporter = (before, after) =>
  after.rematch && !before.rematch ? [{ text: t("alerts.the_rematch_has_begun"), urgent: true }] : [];

const absences: Reporter = (before, after, mySeat) => {
  if (mySeat === null) return [];
  const news = after.claimable_in_ms.flatMap((waitMs, seat): News[] => {
    const left = waitMs !== null && before.claimable_in_ms[seat] === null;
    return left && seat !== mySeat ? [{ text: t("alerts.away", { name: nameAt(after, seat) }) }] : [];
  });
  const mayClaim = (table: Table) => table.allowed[mySeat]?.includes("claim_abandoned");
  if (mayClaim(after) && !mayClaim(before))
    news.push({ text: t("alerts.may_claim"), sound: "call", urgent: true });
  return news;
};

export const newsBetween: Reporter = (...change) =>
  [start, moves, departures, turn, result, offers, gifts, rematch, absences].flatMap((report) =>
    report(...change),
  );
