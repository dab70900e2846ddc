/** Every live board of a group or a tournament, in small. Each leads to its game. */

import "./boards.css";
import { gameAt } from "../games/catalogue";
import { tablePath } from "../links";
import { NO_MOVES } from "../live/moves";
import { summary } from "../live/words";
import { Versus } from "../members/players";
import { t } from "../text";
import type { SmallBoard } from "./api";

export function Boards({ tables }: { tables: SmallBoard[] }) {
  if (tables.length === 0) return <p class="muted">{t("lesson.nobody_is_playing")}</p>;
  return (
    <ul class="small-boards">
      {tables.map((table) => (
        <Board key={table.id} table={table} />
      ))}
    </ul>
  );
}

function Board({ table }: { table: SmallBoard }) {
  const game = gameAt(table);
  return (
    <li class="card">
      <div inert aria-hidden="true">
        <game.Board
          view={table.view}
          viewpoint={0}
          seat={null}
          legalMoves={NO_MOVES}
          pendingMove={null}
          onMove={() => {}}
          mayPremove={false}
          premove={null}
          onPremove={() => {}}
          hint={null}
        />
      </div>
      <a href={tablePath(table.id)}>
        <Versus players={table.seats} />
      </a>
      <p class="muted small">{summary(table)}</p>
    </li>
  );
}
