/** Sets up a chess position by tap, drag or keyboard. */

import "./editor.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../text";
import { formatList } from "../../text/format";
import { Choice, Form } from "../../ui/forms";
import { type Cell, Grid } from "../Grid";
import type { EditorProps } from "../game";
import { Piece, Pieces } from "./Pieces";
import { Coordinates, Squares } from "./Squares";
import { fenOf, isInPlace, manOf, RIGHTS, type Right, START_FEN, setUpOf } from "./setUp";
import { nameOf } from "./speech";
import { type ChessView, type Man, squareAt } from "./view";

const TYPES = ["k", "q", "r", "b", "n", "p"];
/** A press that wanders less than this is a tap. */
const SLOP_PX = 5;

/** What a tap on a square does. With none, it picks a piece up or puts it down. */
type Tool = Man | "remove" | null;

/** A man, and the square that he leaves unless he comes from a tray. */
interface Load {
  man: Man;
  from?: string;
}

const alike = (man: Man, other?: Tool) =>
  typeof other === "object" && man.seat === other?.seat && man.type === other.type;

interface Props extends EditorProps<ChessView> {
  chess960: boolean;
  /** What the board is reset to. */
  usualFen?: string;
  /** For a game without castling: its own fields, in place of those. */
  rules?: VNode;
}

export function Editor({ view, viewpoint, chess960, usualFen = START_FEN, rules, onDone, onCancel }: Props) {
  const [setUp, setSetUp] = useState(() => setUpOf(view.fen));
  const { placement, turn, rights } = setUp;
  const [tool, setTool] = useState<Tool>(null);
  const [held, setHeld] = useState<string>();

  function change(from?: string, to?: string, man?: Man) {
    const changed = new Map(placement);
    if (from) changed.delete(from);
    if (to && man) changed.set(to, man);
    setSetUp({ ...setUp, placement: changed });
    setHeld(undefined);
  }

  const { carried, grip, handlers } = useCarrying(({ man, from }, to) => change(from, to, man));

  function press(square: string) {
    if (tool === "remove" || (tool && alike(tool, placement.get(square)))) change(square);
    else if (tool) change(undefined, square, tool);
    else if (held) change(held, square, placement.get(held));
    else if (placement.has(square)) setHeld(square);
  }

  function typeOn({ key, ctrlKey, metaKey, altKey }: KeyboardEvent, square: string) {
    if (ctrlKey || metaKey || altKey) return;
    if (key === "Delete" || key === "Backspace") change(square);
    else if (TYPES.includes(key.toLowerCase())) change(undefined, square, manOf(key));
  }

  function describe(cell: Cell) {
    const square = squareAt(cell, viewpoint);
    const man = placement.get(square);
    return {
      "data-square": square,
      "aria-label": formatList([square, ...(man ? [nameOf(man)] : [])]),
      "aria-pressed": man && square === held,
      onPointerDown: (event: PointerEvent) => man && grip(event, { man, from: square }),
      onKeyDownCapture: (event: KeyboardEvent) => typeOn(event, square),
    };
  }

  function choose(chosen: Tool) {
    setTool(chosen);
    setHeld(undefined);
  }

  const tray = (seat: number) => (
    <div class="tray">
      {TYPES.map((type) => ({ seat, type })).map((man) => (
        <button
          type="button"
          aria-label={nameOf(man)}
          aria-pressed={alike(man, tool)}
          onPointerDown={(event) => grip(event, { man })}
          onClick={() => choose(alike(man, tool) ? null : man)}
        >
          <Figure man={man} />
        </button>
      ))}
    </div>
  );

  const toggle = (right: Right) =>
    setSetUp({ ...setUp, rights: RIGHTS.filter((each) => rights.includes(each) !== (each === right)) });
  const picked = carried?.from ?? held;

  return (
    <div class="chess-editor">
      <div class="pieces-and-board" {...handlers}>
        {tray(1 - viewpoint)}
        <div class="game-board">
          <svg class="chess-drawing" viewBox="0 0 320 320" aria-hidden="true">
            <Squares viewpoint={viewpoint} marks={picked ? [[picked, "selected"]] : []} />
            <Pieces
              placement={new Map([...placement].filter(([square]) => square !== carried?.from))}
              viewpoint={viewpoint}
              lifted={null}
            />
            <Coordinates viewpoint={viewpoint} />
          </svg>
          <Grid
            label={t("chess.board")}
            rows={8}
            cols={8}
            start={[6, 4]}
            describe={describe}
            onPress={(cell) => press(squareAt(cell, viewpoint))}
          />
        </div>
        {tray(viewpoint)}
        {carried && (
          <div class="carried" style={{ left: `${carried.x}px`, top: `${carried.y}px` }}>
            <Figure man={carried.man} />
          </div>
        )}
      </div>
      <div class="card stack">
        <div class="buttons">
          <button
            type="button"
            class="button"
            aria-pressed={tool === "remove"}
            onClick={() => choose(tool === "remove" ? null : "remove")}
          >
            {t("editor.remove")}
          </button>
          <button type="button" class="button" onClick={() => setSetUp({ ...setUp, placement: new Map() })}>
            {t("editor.clear")}
          </button>
          <button type="button" class="button" onClick={() => setSetUp(setUpOf(usualFen))}>
            {t("editor.reset")}
          </button>
        </div>
        <p class="muted small">{t("editor.how")}</p>
        <Form submitLabel={t("analysis.analyse")} onSubmit={() => onDone({ fen: fenOf(setUp, chess960) })}>
          <Choice
            legend={t("editor.to_move")}
            values={[0, 1]}
            chosen={turn}
            label={(seat: number) => t(seat === 0 ? "chess.white" : "chess.black")}
            onChoose={(turn) => setSetUp({ ...setUp, turn })}
          />
          {rules ?? (
            <fieldset class="field castling">
              <legend>{t("editor.castling")}</legend>
              {RIGHTS.map((right) => (
                <label class="switch">
                  <input
                    type="checkbox"
                    disabled={!isInPlace(placement, right, chess960)}
                    checked={rights.includes(right) && isInPlace(placement, right, chess960)}
                    onChange={() => toggle(right)}
                  />
                  {t("editor.right", { right })}
                </label>
              ))}
            </fieldset>
          )}
        </Form>
        <button type="button" class="button" onClick={onCancel}>
          {t("line.cancel")}
        </button>
      </div>
    </div>
  );
}

function Figure({ man }: { man: Man }) {
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <Piece {...man} />
    </svg>
  );
}

/** Dragging among the trays and the board, which `handlers` enclose. Off the board, a drop has no square. */
function useCarrying(onDrop: (load: Load, square?: string) => void) {
  const gripped = useRef<{ load: Load; x: number; y: number; dragged: boolean }>(undefined);
  const [carried, setCarried] = useState<Load & { x: number; y: number }>();

  function grip({ isPrimary, button, clientX: x, clientY: y }: PointerEvent, load: Load) {
    if (isPrimary && button === 0) gripped.current = { load, x, y, dragged: false };
  }

  function release() {
    gripped.current = undefined;
    setCarried(undefined);
  }

  const handlers = {
    onPointerMove({ buttons, clientX: x, clientY: y, currentTarget, pointerId }: PointerEvent) {
      const start = gripped.current;
      if (!start || buttons !== 1) return release();
      start.dragged ||= Math.hypot(x - start.x, y - start.y) >= SLOP_PX;
      if (!start.dragged) return;
      (currentTarget as Element).setPointerCapture(pointerId);
      setCarried({ ...start.load, x, y });
    },
    onPointerUp({ clientX, clientY }: PointerEvent) {
      const under = document.elementFromPoint(clientX, clientY) as SVGElement | null;
      if (gripped.current?.dragged) onDrop(gripped.current.load, under?.dataset.square);
      release();
    },
    onPointerCancel: release,
  };

  return { carried, grip, handlers };
}
