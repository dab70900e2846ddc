/** Looking back through a game: the list of moves, and stepping among them. */

import "./moves.css";
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Table } from "../api/types";
import { gameAt } from "../games/catalogue";
import { MoveText } from "../games/MoveText";
import { t } from "../text";
import { formatNumber } from "../text/format";
import { IconButton } from "../ui/buttons";
import { useKeys } from "../ui/keyboard";
import { useWheel } from "../ui/wheel";
import { fetchClocks, fetchView } from "./api";
import { branchOf } from "./TableSocket";

interface History {
  /** How many moves into the game the board stands. */
  ply: number;
  /** Where it is going, which differs only while that position is fetched. */
  wanted: number;
  atLatest: boolean;
  view: unknown;
  error?: string;
  goTo(ply: number): void;
}

/**
 * Which position is on the board. It follows the game until the player steps back, and again after a takeback.
 * It stays where it is if a position cannot be fetched.
 */
export function useHistory(table: Table): History {
  const branch = branchOf(table);
  const latest = table.moves.length;
  const views = useMemo(() => new Map<number, unknown>(), [branch]);
  views.set(latest, table.view);

  // A null ply is the latest, however the game goes on.
  type Place = { branch: number; shown: number | null; wanted: number | null; error?: string };
  const following: Place = { branch, shown: null, wanted: null };
  const [stored, setPlace] = useState(following);
  const place = stored.branch === branch ? stored : following;
  useLayoutEffect(() => setPlace((place) => ({ ...place, error: undefined })), [latest]);

  async function goTo(ply: number) {
    const wanted = ply < latest ? Math.max(ply, 0) : null;
    if (wanted === null || views.has(wanted)) return setPlace({ branch, shown: wanted, wanted });
    setPlace({ branch, shown: place.shown, wanted });
    const arrive = (change: Partial<Place>) =>
      setPlace((now) => (now.branch === branch && now.wanted === wanted ? { ...now, ...change } : now));
    try {
      views.set(wanted, await fetchView(table.id, wanted));
      arrive({ shown: wanted });
    } catch (error) {
      arrive({ wanted: place.shown, error: (error as Error).message });
    }
  }

  const ply = place.shown ?? latest;
  const wanted = place.wanted ?? latest;
  return { ply, wanted, atLatest: ply === latest, view: views.get(ply), error: place.error, goTo };
}

/** Each seat's time as it stood at the position shown. Missing where the table's own clocks are the ones to show. */
export function useReplayedClocks(table: Table, { ply, atLatest }: History): (number | null)[] | undefined {
  const imported = table.seats[0]?.kind === "imported";
  const wanted = table.status === "over" && (imported || table.clock !== null);
  const { value } = useFetched(async () => (wanted ? fetchClocks(table.id) : undefined), [wanted]);
  // A game played here ends with its last clocks, which show a fallen flag.
  return imported || !atLatest ? value?.clocks_ms[ply] : undefined;
}

/** The wheel over the board steps through the game, unless that would take the board from a player who is to move. */
export function useWheelSteps(
  board: RefObject<HTMLElement | null>,
  table: Table,
  history: History,
  seat: number | null,
): void {
  const { wanted, goTo } = history;
  const behind = wanted < table.moves.length;
  const toMove = table.status === "playing" && table.turn === seat;
  const back = wanted > 0 && (behind || !toMove) ? () => goTo(wanted - 1) : undefined;
  useWheel(board, back, behind ? () => goTo(wanted + 1) : undefined);
}

/** One stop for the Tab key, however long the game. The history keys do the rest. */
export function MoveList({ table, history: { ply, goTo } }: { table: Table; history: History }) {
  const game = gameAt(table);
  const firstNumber = game.firstMoveNumber?.(table.options) ?? 1;
  const list = useRef<HTMLOListElement>(null);

  // scrollIntoView would also scroll the page, and on a phone take the board out of sight.
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [ply, table.seq]);

  return (
    <ol ref={list} class="moves" aria-label={t("history.moves")} style={{ "--seats": table.seats.length }}>
      {rounds(table).map((round, index) => (
        <li>
          <span class="move-number">{formatNumber(firstNumber + index)}</span>
          {round.map((turn) => (
            <button
              type="button"
              style={{ gridColumn: turn.seat + 2 }}
              aria-current={turn.ply === ply}
              tabIndex={turn.ply === Math.max(ply, 1) ? 0 : -1}
              onClick={() => goTo(turn.ply)}
            >
              <MoveText text={turn.move} />
            </button>
          ))}
        </li>
      ))}
    </ol>
  );
}

/** The moves in rows. A row lacks a seat that has withdrawn, or that the starting position skipped. */
function rounds({ moves, movers }: Table) {
  const rows: { move: string; seat: number; ply: number }[][] = [];
  movers.forEach((seat, index) => {
    if (seat <= (movers[index - 1] ?? seat)) rows.push([]);
    rows.at(-1)?.push({ move: moves[index] ?? "", seat, ply: index + 1 });
  });
  return rows;
}

/** The buttons and keys that change what the board shows. */
export function Steps({
  history: { ply, wanted, atLatest, goTo },
  onFlip,
  children,
}: {
  history: History;
  onFlip?(): void;
  children?: ComponentChildren;
}) {
  const first = () => goTo(0);
  const previous = () => goTo(wanted - 1);
  const next = () => goTo(wanted + 1);
  const last = () => goTo(Infinity);
  useKeys({ Home: first, ArrowLeft: previous, ArrowRight: next, End: last, f: onFlip });
  return (
    <nav class={atLatest ? "steps" : "steps behind"} aria-label={t("history.step_through_the_game")}>
      <IconButton icon="first" label={t("history.start")} disabled={ply === 0} onClick={first} />
      <IconButton
        icon="previous"
        label={t("history.previous_move")}
        disabled={ply === 0}
        onClick={previous}
      />
      <IconButton icon="next" label={t("history.next_move")} disabled={atLatest} onClick={next} />
      <IconButton icon="last" label={t("history.latest_move")} disabled={atLatest} onClick={last} />
      {onFlip && <IconButton icon="flip" label={t("history.flip_board")} onClick={onFlip} />}
      {children}
    </nav>
  );
}
