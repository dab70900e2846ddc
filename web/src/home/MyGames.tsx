import { useEffect, useState } from "preact/hooks";
import { fetchMyTables } from "../api/http";
import type { Player, Table } from "../api/types";
import { gameAt } from "../games/catalogue";
import { tablePath } from "../links";
import { Alert } from "../ui/Alert";
import { Pager } from "../ui/Pager";
import { useFetched } from "../ui/useFetched";
import { onWaking } from "../waking";
import { headline, nameAt, seatOf, summary } from "../words";

export function MyGames({ player }: { player: Player }) {
  const [page, setPage] = useState(1);
  const [wakings, setWakings] = useState(0);
  useEffect(() => onWaking(() => setWakings((wakings) => wakings + 1)), []);
  const { value, error } = useFetched(() => fetchMyTables(page), [page, wakings]);
  return (
    <section class="stack">
      <h2>My games</h2>
      <Alert message={error} />
      {value?.tables.length === 0 && <p class="muted">The games you play will be listed here.</p>}
      <ul class="my-games card">
        {value?.tables.map((table) => (
          <GameRow key={table.id} table={table} mySeat={seatOf(table, player)} />
        ))}
      </ul>
      <Pager of="my games" page={page} more={value?.more} onTurn={setPage} />
    </section>
  );
}

function GameRow({ table, mySeat }: { table: Table; mySeat: number | null }) {
  const game = gameAt(table);
  const opponents = table.seats.flatMap((sitter, seat) =>
    sitter && seat !== mySeat ? nameAt(table, seat) : [],
  );
  const myTurn = table.status === "playing" && table.turn === mySeat;
  return (
    <li>
      <a href={tablePath(table.id)}>
        <span class="thumbnail">
          <game.Thumbnail />
        </span>
        <strong class="clipped">{opponents.join(table.pass_and_play ? " v " : ", ") || "Invitation"}</strong>
        <span class="muted small clipped">{summary(table)}</span>
        <span class={`badge clipped ${myTurn ? "my-turn" : ""}`}>{headline(table, mySeat)}</span>
      </a>
    </li>
  );
}
