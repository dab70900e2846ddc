/** A challenge's terms in plain words. */

import type { Player, Terms } from "../api/types";
import { gameAt } from "../games/catalogue";
import { timeName, timeOdds } from "../live/clockWords";
import { summary } from "../live/words";
import { preference } from "../preferences/store";
import { facts, t } from "../text";
import { formatRating } from "../text/format";
import type { Challenge } from "./api";

/** Such as "Chess · 5 + 3 · Casual · You play Black". */
export function termsOf(challenge: Challenge, player: Player | null): string {
  const { challenger, opponent, seat, takebacks, rating_range } = challenge;
  const side = seat !== null && gameAt(challenge).seatNames[challenger.id === player?.id ? seat : 1 - seat];
  const seats = seat === 0 ? [challenger, opponent] : [opponent, challenger];
  const myTime = timeOdds(challenge.clock)[challenger.id === player?.id ? 0 : 1];
  return facts(
    summary(seat === null ? challenge : { ...challenge, seats }),
    seat === null && myTime !== undefined && t("club_clock.your_time", { time: timeName(myTime) }),
    side && t("challenge.your_side", { side }),
    takebacks && t("challenge.takebacks"),
    !preference("hide_ratings") &&
      rating_range &&
      t("challenge.rating_range", {
        lowest: formatRating(rating_range[0]),
        highest: formatRating(rating_range[1]),
      }),
  );
}

/** Whether it is played in minutes, so that both players must be at hand. */
export function isTimed({ clock }: Pick<Terms, "clock">): boolean {
  return Boolean(clock && !("days_per_move" in clock));
}
