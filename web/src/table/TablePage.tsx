import "./table.css";
import { useEffect } from "preact/hooks";
import type { Player } from "../api/types";
import { gameAt } from "../games/catalogue";
import { Alert } from "../ui/Alert";
import { DeadEnd } from "../ui/DeadEnd";
import { headline, seatOf, summary } from "../words";
import { Controls } from "./Controls";
import { MoveList } from "./MoveList";
import { SeatBar } from "./SeatBar";
import { Status } from "./Status";
import { useHistory } from "./useHistory";
import { useMoves } from "./useMoves";
import { type Connection, type LiveTable, useTable } from "./useTable";
import { WaitingRoom } from "./WaitingRoom";

export function TablePage({ id, player }: { id: string; player: Player | null }) {
  const [table, connection] = useTable(id);
  if (table) return <TableLayout table={table} connection={connection} player={player} />;
  if (connection.state === "missing") {
    return <DeadEnd title="No such game">Check that the whole link was copied, or ask for it again.</DeadEnd>;
  }
  return connection.state === "dropped" ? <p class="dead-end muted">Connecting…</p> : null;
}

interface Props {
  table: LiveTable;
  connection: Connection;
  player: Player | null;
}

function TableLayout({ table, connection, player }: Props) {
  const game = gameAt(table);
  const live = connection.state === "live";
  const mySeat = seatOf(table, player);
  const viewpoint = mySeat ?? 0;
  const history = useHistory(table);
  const moves = useMoves(table, live && history.atLatest && table.turn === mySeat, connection.act);

  const title = `${headline(table, mySeat)} · ${game.title} · Kibitz`;
  useEffect(() => {
    document.title = title;
  }, [title]);

  const seatBar = (seat: number) => <SeatBar key={seat} table={table} seat={seat} mine={seat === mySeat} />;

  return (
    <div class="table-page">
      <div class="far-seats">{[...table.seats.keys()].filter((seat) => seat !== viewpoint).map(seatBar)}</div>
      <div class="stage">
        <game.Board
          view={history.view}
          viewpoint={viewpoint}
          seat={mySeat}
          mayPremove={false}
          premove={null}
          onPremove={() => {}}
          legalMoves={moves.legal}
          pendingMove={moves.pending}
          onMove={moves.play}
        />
        {table.status === "waiting" && <WaitingRoom table={table} player={player} seated={mySeat !== null} />}
      </div>
      <div class="near-seat">{seatBar(viewpoint)}</div>
      <div class="panel card">
        <p class="summary muted small">
          {summary(table)}
          {mySeat === null && " · Watching"}
        </p>
        <div class="panel-head stack">
          <Status table={table} mySeat={mySeat} />
          {table.status === "playing" && mySeat !== null && game.tip && <p class="muted small">{game.tip}</p>}
          <Alert message={live ? (connection.refusal ?? history.error) : "Connection lost. Reconnecting…"} />
          {table.status === "over" ? (
            <a class="button" href="/">
              New game
            </a>
          ) : (
            live &&
            mySeat !== null && <Controls table={table} mySeat={mySeat} moves={moves} act={connection.act} />
          )}
        </div>
        <MoveList table={table} history={history} />
      </div>
    </div>
  );
}
