import "./rating.css";
import { signed } from "./words";

interface Props {
  rating: number;
  provisional: boolean;
  change?: number | null;
}

/** Such as "1500? +162". The question mark says that the rating is provisional. */
export function RatingFigure({ rating, provisional, change = null }: Props) {
  return (
    <span class="rating">
      {Math.round(rating)}
      {provisional && (
        <span role="img" aria-label="provisional" title="Provisional">
          ?
        </span>
      )}
      {change !== null && <span class={Math.round(change) < 0 ? "loss" : "gain"}> {signed(change)}</span>}
    </span>
  );
}
