/** The board that line games are played on, and its aid for fingers on small cells. */

import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePreference } from "../../preferences/store";
import { type PlainKey, t } from "../../text";
import { formatList } from "../../text/format";
import { type Cell, Grid, range, stepWithin } from "../Grid";
import type { BoardProps } from "../game";
import { Markable } from "../marks/Markable";
import { Drawing, type Look, surfaceOf } from "./Drawing";
import { columnName, type LineView, layoutOf, moveAt, preview, restingCell, seatAt } from "./view";

/** On cells smaller than this, a tap only aims. */
const FINGER_PX = 32;
/** On cells smaller than this, a tap meant to correct the aim may hit the same cell, so it cannot confirm. */
const FINGERTIP_PX = 20;
/** With more cells than this to a side, a small screen has room for every other label. */
const CROWDED_SIDE = 20;

/** The drawing, under a button for each cell, or with gravity for each column. */
export function LineBoard({ look, ...props }: BoardProps<LineView> & { look: Look }) {
  const { seat, legalMoves, pendingMove, hint, dock, onMove, onConfirmedMove } = props;
  const view = pendingMove && seat !== null ? preview(props.view, pendingMove, seat) : props.view;
  const { rows, cols, gravity } = view;
  const element = useRef<HTMLDivElement>(null);
  const [hovered, setHovered] = useState<Cell | null>(null);
  const [aimed, setAimed] = useState<Cell | null>(null);
  const legal = new Set(legalMoves);
  const size = { rows: gravity ? 1 : rows, cols };
  useLayoutEffect(() => setAimed(null), [legal.size]);

  function press(cell: Cell, byFinger: boolean) {
    const move = moveAt(view, cell);
    const cellPx = ((element.current?.clientWidth ?? 0) / cols) * (visualViewport?.scale ?? 1);
    const confirms = aimed && moveAt(view, aimed) === move && cellPx >= FINGERTIP_PX;
    if (byFinger && cellPx < FINGER_PX && !confirms) setAimed(legal.size > 0 ? cell : null);
    else if (legal.has(move)) onMove(move);
  }

  function describe(cell: Cell) {
    const move = moveAt(view, cell);
    const stoneAt = (row: number) => look.stones[seatAt(view, [row, cell[1]]) ?? -1] ?? [];
    const stones = (gravity ? range(rows).reverse() : [cell[0]]).flatMap(stoneAt).map(({ name }) => t(name));
    return {
      "aria-label": gravity ? t("line.column", { move }) : formatList([move, ...stones]),
      "aria-description":
        gravity && stones.length > 0 ? t("line.column_stones", { stones: formatList(stones) }) : undefined,
      "aria-disabled": !legal.has(move),
      onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && setHovered(cell),
    };
  }

  const pointed = aimed ?? hovered;
  const landing = pointed && legal.has(moveAt(view, pointed)) && restingCell(view, moveAt(view, pointed));
  const hinted = hint ? restingCell(view, hint) : undefined;
  const ghostCell = landing || hinted;
  const picture = {
    view,
    look,
    ghost: ghostCell && seat !== null ? { cell: ghostCell, seat } : undefined,
    aim: aimed ? landing || aimed : (!gravity && hinted) || undefined,
  };

  return (
    <div
      class={`game-board line-board ${surfaceOf(view, look)} ${Math.max(rows, cols) > CROWDED_SIDE ? "crowded" : ""}`}
      style={{ "--rows": rows, "--cols": cols }}
    >
      {!gravity && <Labels edge="ranks" names={range(rows).map((row) => `${rows - row}`)} />}
      <Labels edge="files" names={range(cols).map((col) => columnName(view, col))} />
      <div ref={element} class="line-cells" onPointerLeave={() => setHovered(null)}>
        <Markable {...props} layout={layoutOf(view)}>
          <Drawing {...picture} />
          <Grid
            label={t("line.board")}
            {...size}
            start={[Math.floor(size.rows / 2), Math.floor(cols / 2)]}
            describe={describe}
            onPress={press}
          />
        </Markable>
      </div>
      {aimed &&
        dock &&
        createPortal(
          <AimBar
            move={moveAt(view, aimed)}
            legal={Boolean(landing)}
            sidewaysOnly={gravity}
            onNudge={(step) => setAimed(stepWithin(size, aimed, step))}
            onPlay={() => (onConfirmedMove ?? onMove)(moveAt(view, aimed))}
            onCancel={() => setAimed(null)}
          >
            <Drawing {...picture} zoom={5} />
          </AimBar>,
          dock,
        )}
    </div>
  );
}

function Labels({ edge, names }: { edge: string; names: string[] }) {
  const [wanted] = usePreference("coordinates");
  if (!wanted) return null;
  return (
    <div class={`line-labels ${edge}`} aria-hidden="true">
      {names.map((name) => (
        <span>{name}</span>
      ))}
    </div>
  );
}

const NUDGES: [label: PlainKey, arrow: string, step: Cell][] = [
  ["line.aim_left", "←", [0, -1]],
  ["line.aim_up", "↑", [-1, 0]],
  ["line.aim_down", "↓", [1, 0]],
  ["line.aim_right", "→", [0, 1]],
];

interface AimBarProps {
  move: string;
  legal: boolean;
  sidewaysOnly: boolean;
  /** The magnified view. */
  children: ComponentChildren;
  onNudge(step: Cell): void;
  onPlay(): void;
  onCancel(): void;
}

/** Finger-sized controls to correct and confirm a move on a board of small cells. */
function AimBar({ move, legal, sidewaysOnly, children, onNudge, onPlay, onCancel }: AimBarProps) {
  return (
    <section class="aim-bar" aria-label={t("line.aim")}>
      {children}
      <div class="buttons">
        {NUDGES.filter(([, , [down]]) => !(sidewaysOnly && down)).map(([label, arrow, step]) => (
          <button type="button" class="button" aria-label={t(label)} onClick={() => onNudge(step)}>
            {arrow}
          </button>
        ))}
      </div>
      <div class="buttons">
        <button type="button" class="button" onClick={onCancel}>
          {t("line.cancel")}
        </button>
        <button type="button" class="button primary" disabled={!legal} onClick={onPlay}>
          {t("line.play_move", { move })}
        </button>
      </div>
    </section>
  );
}
