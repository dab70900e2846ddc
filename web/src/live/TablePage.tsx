/** The page of one table, for its players and its spectators. */

import "./table.css";
import "./panel.css";
import "./quiet.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Player } from "../api/types";
import { ImportedDetails } from "../archive/ImportedDetails";
import { Chat, UnreadSign } from "../chat/Chat";
import { gameAt } from "../games/catalogue";
import { MoveText } from "../games/MoveText";
import { Palette, Pencil } from "../games/marks/MarkTools";
import { LessonNotice, useIsOff } from "../lessons/LessonNotice";
import { goToTable, tournamentPath } from "../links";
import { useSettings } from "../members/players";
import { usePreference } from "../preferences/store";
import { useRatings } from "../ratings/ratings";
import { t } from "../text";
import { RefusedPage } from "../ui/errors";
import { useFocusFallback } from "../ui/keyboard";
import { ConfirmMove } from "./ConfirmMove";
import { actorAt, Controls, GiveTime } from "./Controls";
import { MoveList, Steps, useHistory, useReplayedClocks, useWheelSteps } from "./history";
import { NO_MOVES, TypedMove, useHint, useMoves, usePremove } from "./moves";
import { Notices } from "./Notices";
import { Prompts } from "./Prompts";
import { SeatBar } from "./SeatBar";
import { GoOver, PanelFoot, Score, Status } from "./Status";
import type { LiveTable } from "./TableSocket";
import type { TournamentLine } from "./TournamentLine";
import { useOwnMarks } from "./useOwnMarks";
import { type Connection, useTable } from "./useTable";
import { useJoining, WaitingRoom } from "./WaitingRoom";
import { isOut, seatOf } from "./words";

export function TablePage({ id, player }: { id: string; player: Player | null }) {
  const [table, connection] = useTable(id, player);
  if (connection.shutOut) return <RefusedPage refusal={connection.shutOut} />;
  if (table) return <TableLayout table={table} connection={connection} player={player} />;
  return connection.state === "dropped" ? <p class="error-page muted">{t("table.connecting")}</p> : null;
}

interface Props {
  table: LiveTable;
  connection: Connection;
  player: Player | null;
}

function TableLayout({ table, connection, player }: Props) {
  const game = gameAt(table);
  const live = connection.state === "live";
  const seated = table.seats.some((sitter) => sitter && sitter.id === player?.id);
  const mySeat = seatOf(table, player);
  const actingSeat = seated ? (mySeat ?? table.turn) : null;
  const out = isOut(table, mySeat);
  const inPlay = seated && !out && table.status === "playing";
  const [flipped, setFlipped] = useState(false);
  const viewpoint = ((mySeat ?? sideAskedFor()) + Number(flipped)) % table.seats.length;

  const history = useHistory(table);
  const replayedMs = useReplayedClocks(table, history);
  const stage = useRef<HTMLDivElement>(null);
  useWheelSteps(stage, table, history, actingSeat);
  const moves = useMoves(table, actingSeat, connection.act);
  const premove = usePremove(table, mySeat, moves);
  const hint = useHint(table, mySeat);
  const own = useOwnMarks(table, history.ply, mySeat);
  const ratings = useRatings(table);
  const [wantsQuiet, setWantsQuiet] = usePreference("quiet");
  const quiet = wantsQuiet && inPlay;
  const chatIsOff = useIsOff("chat");
  const chatting = useSettings().chat && !chatIsOff && !quiet && hasCompany(table);
  const actor = actorAt(table, actingSeat, connection);
  const joining = useJoining(table, seated);
  const [unread, setUnread] = useState(0);
  const [dock, setDock] = useState<HTMLElement | null>(null);
  const focusFallback = useFocusFallback<HTMLElement>();
  useFollowRematch(table.rematch, seated);

  // A typed move may be spelt in a way that only the server can read.
  const shownMove = table.legal_moves.find(
    (move) => history.atLatest && move === (moves.pending?.move ?? moves.proposed),
  );

  function playTyped(move: string) {
    history.goTo(Infinity);
    return moves.play(move);
  }

  const seatBar = (seat: number) => (
    <SeatBar
      key={seat}
      table={table}
      view={history.view}
      seat={seat}
      rating={ratings?.[seat]}
      mine={seat === mySeat}
      replayedMs={replayedMs?.[seat]}
      stoppedMs={live && seat === mySeat ? moves.pending?.clockMs : undefined}
    >
      {seat === viewpoint && <UnreadSign count={chatting ? unread : 0} />}
    </SeatBar>
  );

  return (
    <div
      class={`table-page ${connection.state} ${chatting ? "chatting" : ""} ${quiet ? "quiet" : ""}`}
      style={{ "--far-rows": Math.floor(table.seats.length / 2) }}
    >
      <div class={table.seats.length > 2 ? "far-seats several" : "far-seats"}>
        {[...table.seats.keys()].filter((seat) => seat !== viewpoint).map(seatBar)}
      </div>
      <div
        ref={stage}
        class={table.status === "waiting" ? "stage waiting" : "stage"}
        onPointerDown={own.clear}
      >
        <game.Board
          view={history.view}
          viewpoint={viewpoint}
          seat={actingSeat}
          legalMoves={history.atLatest ? moves.legal : NO_MOVES}
          pendingMove={shownMove ?? null}
          onMove={moves.choose}
          onConfirmedMove={moves.play}
          mayPremove={history.atLatest && premove.allowed}
          premove={history.atLatest ? premove.move : null}
          onPremove={premove.choose}
          hint={history.atLatest && !moves.pending && !moves.proposed ? hint.move : null}
          dock={dock}
          marks={own.marks}
          onMarks={own.onMarks}
          {...own.pen}
        />
        {table.status === "waiting" && (
          <WaitingRoom table={table} player={player} seated={seated} joining={joining} />
        )}
      </div>
      <div class="near-seat">{seatBar(viewpoint)}</div>
      <div ref={setDock} class="dock" />
      <div class="prompts">
        {shownMove && moves.proposed && (
          <ConfirmMove onConfirm={() => moves.play(shownMove)} onCancel={moves.retract} />
        )}
        <Palette {...own} closable />
        {live && <Prompts table={table} mySeat={mySeat} actor={actor} moves={moves} />}
        <Notices
          table={table}
          mySeat={mySeat}
          connection={connection}
          moving={moves.pending !== null}
          historyError={history.error}
        />
        {table.status === "over" && table.tournament && (
          <a class="button primary" href={tournamentPath(table.tournament)}>
            {t("playing.back_to_the_standings")}
          </a>
        )}
        {joining.tooLate && (
          <p class="prompt small" role="alert">
            {t("waiting.too_late")}
          </p>
        )}
      </div>
      <div class="panel card">
        <section ref={focusFallback} class="panel-head stack" aria-label={t("table.game")} tabIndex={-1}>
          <Status table={table} mySeat={mySeat} atLatest={history.atLatest} />
          <ImportedDetails table={table} />
          <Controls table={table} actor={actor} hint={hint} out={out} />
          {inPlay && !quiet && mySeat !== null && (
            <GiveTime table={table} seat={mySeat} act={connection.act} />
          )}
          <GoOver table={table} />
          {table.hints && (
            <p class="small" role="status">
              <MoveText text={hint.words} />
            </p>
          )}
          {table.tournament && (
            <LazyTournamentLine
              id={table.tournament}
              table={table}
              sitter={seated ? player?.id : undefined}
            />
          )}
          <LessonNotice />
          {!quiet && <Score table={table} mySeat={mySeat} />}
          {inPlay && !quiet && game.tip && <p class="muted small">{game.tip(table.options)}</p>}
          {quiet && (
            <button type="button" class="leave-quiet small" onClick={() => setWantsQuiet(false)}>
              {t("preferences.leave_quiet")}
            </button>
          )}
        </section>
        <Steps history={history} onFlip={game.flips ? () => setFlipped(!flipped) : undefined}>
          <Pencil {...own} />
        </Steps>
        <MoveList table={table} history={history} />
        {inPlay && <TypedMove example={game.moveExample} onMove={playTyped} />}
        <PanelFoot
          table={table}
          view={history.view}
          ply={history.ply}
          viewpoint={viewpoint}
          mySeat={mySeat}
          watching={!seated}
        />
      </div>
      {chatting && (
        <Chat
          table={table}
          player={player}
          seated={seated}
          updates={connection.chatUpdates}
          onUnread={setUnread}
        />
      )}
    </div>
  );
}

function LazyTournamentLine(props: Parameters<typeof TournamentLine>[0]) {
  const { value: loaded } = useFetched(() => import("./TournamentLine"), []);
  return loaded ? <loaded.TournamentLine {...props} /> : null;
}

/** The seat that a spectator's link says to watch from. */
function sideAskedFor(): number {
  return new URLSearchParams(location.search).get("side") === "1" ? 1 : 0;
}

/** Whether two people play here, or will. */
function hasCompany({ seats, pass_and_play }: LiveTable): boolean {
  const people = seats.filter((sitter) => sitter?.kind !== "computer" && sitter?.kind !== "imported");
  return people.length > 1 && !pass_and_play;
}

/** Takes a player to a rematch that is agreed while they are here. One agreed earlier is only a link. */
function useFollowRematch(rematch: string | null, seated: boolean): void {
  const onArrival = useRef(rematch).current;
  useLayoutEffect(() => {
    if (seated && rematch && !onArrival) goToTable(rematch);
  }, [rematch]);
}
