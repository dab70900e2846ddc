import type { RatingChange } from "../api/players";
import { count } from "../words";
import { dayOf } from "./words";

const STEPS = [10, 25, 50, 100, 250, 500];
const MOST_BANDS = 4;
/** With more games than this, dots would run together. */
const MOST_DOTS = 40;

/** One step to the right for each game. Lengths are percentages, so that text keeps its size at any width. */
export function RatingChart({ changes }: { changes: RatingChange[] }) {
  const games = changes.toReversed();
  const [first, last] = [games[0], games.at(-1)];
  if (!first || !last) return null;
  const ratings = [first.rating - first.change, ...games.map(({ rating }) => rating)].map(Math.round);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((step) => highest - lowest <= step * MOST_BANDS) ?? 1000;
  const floor = Math.floor(lowest / step) * step;
  const bands = Math.max(1, Math.ceil((highest - floor) / step));
  const x = (index: number) => (100 * index) / games.length;
  const y = (rating: number) => 100 - (100 * (rating - floor)) / (bands * step);
  const points = ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ");

  return (
    <figure class="rating-chart">
      <svg aria-hidden="true">
        {Array.from({ length: bands + 1 }, (_, band) => floor + band * step).map((level) => (
          <>
            <line x2="100%" y1={`${y(level)}%`} y2={`${y(level)}%`} />
            <text x={-8} y={`${y(level)}%`}>
              {level}
            </text>
          </>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${points} 100,100`} />
          <polyline points={points} />
        </svg>
        {games.length <= MOST_DOTS &&
          ratings.map((rating, index) => <circle cx={`${x(index)}%`} cy={`${y(rating)}%`} r={3.5} />)}
      </svg>
      <figcaption class="muted small">
        From {ratings[0]} to {ratings.at(-1)} in {count(games.length, "game")} since {dayOf(first.unix_ms)}.
        Highest {highest}, lowest {lowest}.
      </figcaption>
    </figure>
  );
}
