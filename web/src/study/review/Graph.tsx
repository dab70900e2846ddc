/** The first seat's chance of winning, move by move. A tap or a drag goes to that move. */

import { t } from "../../text";
import { formatPercent } from "../../text/format";
import type { Review } from "./api";

interface Props {
  review: Review;
  side: string;
  plies: number;
  ply: number;
  onPly(ply: number): void;
}

export function Graph({ review, side, plies, ply, onPly }: Props) {
  const chances = review.chances.slice(0, plies + 1);
  const x = (at: number) => (100 * at) / plies;
  const y = (at: number) => 100 - (chances[at] ?? 0);
  const outline = chances.map((_, at) => `${x(at)},${y(at)}`).join(" ");
  const share = (chance = 0) => formatPercent(chance / 100);
  const caption = t("review.chance", { side, chance: share(chances[ply]) });
  const [low, high, end] = [Math.min(...chances), Math.max(...chances), chances.at(-1)].map(share);

  function point(event: PointerEvent) {
    if (!event.buttons) return;
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    onPly(Math.max(0, Math.min(plies, Math.round((plies * (event.clientX - left)) / width))));
  }

  return (
    <figure class="review-graph">
      <svg
        role="img"
        aria-label={t("review.graph", { side, low: `${low}`, high: `${high}`, end: `${end}` })}
        onPointerDown={point}
        onPointerMove={point}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${outline} 100,100`} />
          <polyline points={outline} />
        </svg>
        <line class="level" x1="0" x2="100%" y1="50%" y2="50%" />
        <line class="now" x1={`${x(ply)}%`} x2={`${x(ply)}%`} y1="0" y2="100%" />
        {review.moves
          .slice(0, plies)
          .map(
            ({ judgement }, index) =>
              judgement && (
                <circle
                  key={index}
                  class={judgement}
                  cx={`${x(index + 1)}%`}
                  cy={`${y(index + 1)}%`}
                  r="4.5"
                />
              ),
          )}
      </svg>
      <figcaption class="muted small">{caption}</figcaption>
    </figure>
  );
}
