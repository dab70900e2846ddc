/** A finished game's review: its progress, and then what it found. */

import "../analysis/analysis.css";
import "./review.css";
import type { Player } from "../../api/types";
import { tablePath } from "../../links";
import { t } from "../../text";
import { formatPercent } from "../../text/format";
import { Alert } from "../../ui/errors";
import { useTitle } from "../../ui/frames";
import { ReviewedGame } from "./ReviewedGame";
import { useReview } from "./useReview";

export function ReviewPage({ id, player }: { id: string; player: Player | null }) {
  const { review, game, error, retry } = useReview(id);
  useTitle(t("review.title"));
  if (review && game)
    return <ReviewedGame review={review} table={game[0]} played={game[1]} player={player} />;
  const hasFailed = review?.status === "failed";
  return (
    <section class="error-page card stack review-progress">
      <h1>{t("review.title")}</h1>
      <Alert message={hasFailed ? t("review.failed") : error} />
      {review && !hasFailed && (
        <>
          <progress aria-label={t("review.title")} max={100} value={review.percent} />
          <p>
            {review.status === "queued"
              ? t("review.queued")
              : t("review.running", { share: formatPercent(review.percent / 100) })}
          </p>
        </>
      )}
      {hasFailed && (
        <button type="button" class="button primary" onClick={retry}>
          {t("analysis.retry")}
        </button>
      )}
      <a href={tablePath(encodeURIComponent(id))}>{t("analysis.to_game")}</a>
    </section>
  );
}
