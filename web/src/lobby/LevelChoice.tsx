/** The computer's level: a number, with its rough rating where the game has them, or whichever matches the player. */

import "./terms.css";
import { useFetched } from "../api/http";
import { fetchLevels } from "../live/api";
import { t } from "../text";
import { formatNumber, formatRating } from "../text/format";
import { Choice } from "../ui/forms";

export type Level = number | "match";

const LEVELS: Level[] = [1, 2, 3, 4, 5, 6, 7, 8, "match"];

interface Props {
  game: string;
  chosen: Level;
  onChoose(level: Level): void;
}

export function LevelChoice({ game, chosen, onChoose }: Props) {
  const ratings = useFetched(fetchLevels, []).value?.ratings[game];

  function label(level: Level) {
    if (level === "match") return t("new_table.match_me");
    const rating = ratings?.[level - 1];
    return (
      <>
        {formatNumber(level)} {rating && <small class="muted">≈{formatRating(rating)}</small>}
      </>
    );
  }

  return (
    <div class="levels">
      <Choice
        legend={t("new_table.level_1_for_beginners")}
        values={LEVELS}
        chosen={chosen}
        label={label}
        onChoose={onChoose}
      />
      {chosen === "match" && <p class="small">{t("new_table.match_me_rule")}</p>}
      {ratings && <p class="muted small">{t("new_table.ratings_are_rough")}</p>}
    </div>
  );
}
