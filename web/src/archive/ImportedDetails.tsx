/** Where and when an imported game was played. */

import "./games.css";
import { useFetched } from "../api/http";
import type { Schemas } from "../api/types";
import { facts } from "../text";
import { formatDate, isolate } from "../text/format";
import { archivedGame } from "./api";

/** Draws nothing for a game that was played here. */
export function ImportedDetails({ table }: { table: Pick<Schemas["Snapshot"], "id" | "seats"> }) {
  const isImported = table.seats[0]?.kind === "imported";
  const { value: game } = useFetched(async () => (isImported ? archivedGame(table.id) : null), [table.id]);
  if (!game?.event && !game?.date) return null;
  return (
    <p class="imported-details muted small">
      {facts(game.event && isolate(game.event), game.date && formatDate(game.date))}
    </p>
  );
}
