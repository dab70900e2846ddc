/** A challenge in plain words. */

import type { Player } from "../api/types";
import { gameAt } from "../games/catalogue";
import type { News } from "../live/alerts/news";
import { summary } from "../live/words";
import { facts, lookUp, sentences, t } from "../text";
import { formatRating, isolate } from "../text/format";
import type { Challenge } from "./api";

/** Such as "Chess · 5 + 3 · Casual · You play Black". */
export function termsOf(challenge: Challenge, player: Player | null): string {
  const { challenger, seat, takebacks, rating_range } = challenge;
  const side = seat !== null && gameAt(challenge).seatNames[challenger.id === player?.id ? seat : 1 - seat];
  return facts(
    summary(challenge),
    side && t("challenge.your_side", { side }),
    takebacks && t("challenge.takebacks"),
    rating_range &&
      t("challenge.rating_range", {
        lowest: formatRating(rating_range[0]),
        highest: formatRating(rating_range[1]),
      }),
  );
}

/** Where the challenge stands for this player, or nothing if it no longer concerns them. */
export function statusOf({ challenger, opponent, status, reason }: Challenge, player: Player | null) {
  if (challenger.id !== player?.id) {
    return status === "open" ? t("challenge.received", { name: isolate(challenger.name) }) : undefined;
  }
  const name = opponent && isolate(opponent.name);
  return {
    open: name ? t("challenge.awaiting", { name }) : t("challenge.looking_for_an_opponent"),
    accepted: name ? t("challenge.accepted", { name }) : t("challenge.someone_accepted"),
    declined: sentences(
      name ? t("challenge.declined", { name }) : t("challenge.someone_declined"),
      lookUp(`challenge.reason.${reason}`),
    ),
    expired: name ? t("challenge.unanswered", { name }) : t("challenge.nobody_took_your_game"),
    cancelled: undefined,
  }[status];
}

export function newsOf(challenge: Challenge, player: Player | null): News | undefined {
  const words = statusOf(challenge, player);
  if (!words) return undefined;
  const text =
    challenge.status === "open"
      ? t("challenge.news", { status: words, terms: termsOf(challenge, player) })
      : words;
  const calls = challenge.challenger.id !== player?.id || challenge.status === "accepted";
  return calls ? { text, sound: "call", urgent: true } : { text };
}
