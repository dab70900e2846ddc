/** Links to a tournament's printouts and files. */

import { printPath, type Sheet } from "../links";
import { t } from "../text";
import { filePath } from "./api";
import { useShown } from "./context";
import { hasRounds } from "./words";

export function Printouts() {
  const { tournament } = useShown();
  const sheets: Sheet[] = ["pairings", "slips", "standings"];
  if (hasRounds(tournament)) sheets.push("crosstable");
  return (
    <div class="actions">
      {sheets.map((sheet) => (
        <a class="button" href={printPath(tournament.id, sheet)} target="_blank" rel="noopener">
          {t(`tournaments.sheet.${sheet}`)}
        </a>
      ))}
    </div>
  );
}

export function Files() {
  const { tournament } = useShown();
  const link = (kind: "trf" | "pgn" | "csv") => (
    <a class="button" href={filePath(tournament.id, kind)} download>
      {t(`tournaments.file.${kind}`)}
    </a>
  );
  return (
    <div class="actions">
      {link("csv")}
      {tournament.game === "chess" && link("pgn")}
      {tournament.you_run && hasRounds(tournament) && link("trf")}
    </div>
  );
}
