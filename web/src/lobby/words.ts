/** A challenge in plain words. */

import type { Player } from "../api/types";
import { gameAt } from "../games/catalogue";
import type { News } from "../live/alerts/news";
import { isolate, summary } from "../live/words";
import type { Challenge } from "./api";

const REASONS: Record<string, string> = {
  later: "Ask again later.",
  too_fast: "That clock is too fast for them.",
  too_slow: "That clock is too slow for them.",
  time_control: "They would like another clock.",
  rated: "They would like a rated game.",
  casual: "They would like a casual game.",
  standard: "They play only standard chess.",
  variant: "They do not play that game.",
  no_bot: "They do not play bots.",
  only_bot: "They play only bots.",
};

/** Such as "Chess · 5 + 3 · Casual · You play Black". */
export function termsOf(challenge: Challenge, player: Player | null): string {
  const { challenger, seat, takebacks, rating_range } = challenge;
  const side = seat !== null && gameAt(challenge).seatNames[challenger.id === player?.id ? seat : 1 - seat];
  return [
    summary(challenge),
    side && `You play ${side}`,
    takebacks && "Takebacks",
    rating_range && `For ratings ${rating_range.join(" to ")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Where the challenge stands for this player, or nothing if it no longer concerns them. */
export function statusOf({ challenger, opponent, status, reason }: Challenge, player: Player | null) {
  if (challenger.id !== player?.id) {
    return status === "open" ? `${isolate(challenger.name)} challenges you.` : undefined;
  }
  const other = opponent ? isolate(opponent.name) : "Someone";
  return {
    open: opponent ? `Waiting for ${other} to answer…` : "Looking for an opponent…",
    accepted: `${other} accepted.`,
    declined: `${other} declined. ${REASONS[reason ?? ""] ?? ""}`.trim(),
    expired: opponent ? `${other} did not answer.` : "Nobody took your game.",
    cancelled: undefined,
  }[status];
}

export function newsOf(challenge: Challenge, player: Player | null): News | undefined {
  const words = statusOf(challenge, player);
  if (!words) return undefined;
  const text = challenge.status === "open" ? `${words} ${termsOf(challenge, player)}.` : words;
  const calls = challenge.challenger.id !== player?.id || challenge.status === "accepted";
  return calls ? { text, sound: "call", urgent: true } : { text };
}
