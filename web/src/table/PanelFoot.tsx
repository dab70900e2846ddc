import { pgnPath } from "../api/http";
import type { LiveTable } from "../api/socket";
import { gameAt } from "../games/catalogue";
import { explorerPath } from "../links";
import { Notices } from "../notices/Notices";
import { CopyButton } from "../ui/CopyButton";
import { summary } from "../words";

interface Props {
  table: LiveTable;
  view: unknown;
  mySeat: number | null;
  watching: boolean;
}

/** The table's terms, and the tools that are seldom needed. */
export function PanelFoot({ table, view, mySeat, watching }: Props) {
  const game = gameAt(table);
  const position = game.position?.(view);
  return (
    <div class="panel-foot">
      <p>
        {table.seats[0]?.kind === "imported" ? `${game.title} · Imported` : summary(table)}
        {watching && table.status !== "over" && " · Watching"}
      </p>
      <div class="tools">
        {position && <CopyButton class="text-tool" label={`Copy ${position.format}`} text={position.text} />}
        {game.hasPgn && (
          <a
            class="text-tool"
            href={pgnPath(table.id)}
            download={`kibitz-${table.id}.pgn`}
            title="Download PGN"
          >
            PGN
          </a>
        )}
        {table.outcome && position?.format === "FEN" && (
          <a class="text-tool" href={explorerPath(position.text)} title="Games that reached this position">
            Explore
          </a>
        )}
        <Notices table={table} mySeat={mySeat} />
      </div>
    </div>
  );
}
