/** What the archive's games played from a chess position. */

import { useFetched } from "../../api/http";
import { searchArchive } from "../../archive/api";
import { NextMoves } from "../../archive/NextMoves";
import { explorerPath } from "../../links";
import { t } from "../../text";
import { Alert } from "../../ui/errors";

export function PlayedHere({ fen, onPlay }: { fen: string; onPlay(move: string): void }) {
  const { value, error } = useFetched(async () => ({ fen, found: await searchArchive({ fen }, 1) }), [fen]);
  const stale = value?.fen !== fen;
  return (
    <section class="played-here card" aria-label={t("analysis.explorer")} aria-busy={stale && !error}>
      <Alert message={error} />
      {value && !error && (
        <>
          <NextMoves moves={value.found.moves} onPlay={(move) => stale || onPlay(move)} />
          {value.found.total > 0 && (
            <a class="small" href={explorerPath(value.fen)}>
              {t("archive.found_at_position", { total: value.found.total })}
            </a>
          )}
        </>
      )}
    </section>
  );
}
