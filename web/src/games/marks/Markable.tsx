/** Lays arrows and circles over any board, and lets a mouse, a finger or the keyboard draw them. */

import "./marks.css";
import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sentences, t } from "../../text";
import { type Cell, Grid } from "../Grid";
import type { MarkProps } from "../game";
import { type Colour, inWords, type Mark, toggled } from "./marks";
import { type Layout, Shapes } from "./Shapes";

interface Props extends MarkProps {
  layout: Layout;
  /** Drawn with the rest, but neither spoken nor rubbed out. */
  hinted?: Mark;
  /** Given while there is something for the right button to cancel. Such a click leaves no circle. */
  onCancel?(): void;
  /** The board's cells, which must fill this element. */
  children: ComponentChildren;
}

type Pointing = TargetedPointerEvent<HTMLElement>;

export function Markable({ layout, hinted, onCancel, children, ...props }: Props) {
  const { marks = [], onMarks, colour = "green" } = props;
  const drawing = Boolean(props.drawing && onMarks);
  /** The mark under way. */
  const [stroke, setStroke] = useState<Mark | null>(null);
  /** The latest press of a pointer, if it began a mark. Pointer events come faster than renders. */
  const press = useRef<{ start: Mark; cancelled: boolean; down: boolean } | null>(null);
  useLayoutEffect(() => setStroke(null), [drawing]);

  const reaching = (start: Mark, name: string) => ({ ...start, to: name === start.from ? null : name });

  const isOnBoard = ({ from, to }: Mark) => layout.cellOf(from) && layout.cellOf(to ?? from);

  function nameUnder({ currentTarget, clientX, clientY }: Pointing): string | undefined {
    const { top, left, width, height } = currentTarget.getBoundingClientRect();
    const [down, across] = [(clientY - top) / height, (clientX - left) / width];
    if (Math.min(down, across) < 0 || Math.max(down, across) >= 1) return undefined;
    return layout.nameAt([Math.floor(down * layout.rows), Math.floor(across * layout.cols)]);
  }

  function onPointerDown(event: Pointing) {
    const right = event.button === 2;
    const from = nameUnder(event);
    const draws = right || (event.button === 0 && (drawing || event.shiftKey));
    lift();
    press.current = null;
    if (!onMarks || !from || !draws || !event.isPrimary) return;
    // Neither the board nor the page around it hears of a press that draws.
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    const start = { from, to: null, colour: colourOfKeys(event) ?? colour };
    press.current = { start, cancelled: right && Boolean(onCancel), down: true };
    if (!press.current.cancelled) setStroke(start);
    onCancel?.();
  }

  function markSoFar(event: Pointing): Mark | null {
    const name = nameUnder(event);
    if (!press.current?.down || !name) return null;
    const mark = reaching(press.current.start, name);
    return mark.to || !press.current.cancelled ? mark : null;
  }

  function lift() {
    if (!press.current?.down) return;
    press.current.down = false;
    setStroke(null);
  }

  function onPointerUp(event: Pointing) {
    const mark = markSoFar(event);
    lift();
    if (mark) onMarks?.(toggled(marks, mark));
  }

  /** The click that ends a mark is not a move. */
  function onClick(event: MouseEvent) {
    if (press.current && event.detail > 0) event.stopPropagation();
  }

  function onContextMenu(event: MouseEvent) {
    event.preventDefault();
    // A finger that rests on a piece asks for the menu too, but has no second button.
    if (event.button === 2) onCancel?.();
  }

  /** Without a pointer, one press starts a mark and the next ends it. */
  function onPress(cell: Cell) {
    const name = layout.nameAt(cell);
    if (stroke) onMarks?.(toggled(marks, reaching(stroke, name)));
    setStroke(stroke ? null : { from: name, to: null, colour });
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the grid does all of this by keyboard
    <div
      class={drawing ? "markable drawing" : "markable"}
      onPointerDownCapture={onPointerDown}
      onPointerMove={(event) => press.current?.down && setStroke(markSoFar(event))}
      onPointerUp={onPointerUp}
      onPointerCancel={lift}
      onClickCapture={onClick}
      onContextMenu={onContextMenu}
    >
      {children}
      <Shapes layout={layout} marks={[hinted ?? [], marks, stroke ?? []].flat()} />
      {drawing && (
        <div class="drawing-cells">
          <Grid
            label={t("marks.draw")}
            rows={layout.rows}
            cols={layout.cols}
            start={[Math.floor(layout.rows / 2), Math.floor(layout.cols / 2)]}
            describe={(cell) => ({
              "aria-label": layout.nameAt(cell),
              "aria-pressed": stroke?.from === layout.nameAt(cell),
            })}
            onPress={onPress}
          />
        </div>
      )}
      {props.marks && (
        <p class="spoken-marks" aria-live="polite">
          {sentences(...marks.filter(isOnBoard).map(inWords))}
        </p>
      )}
    </div>
  );
}

/** The keys are those of lichess. Shift with the left button only stands in for the right one. */
function colourOfKeys({ button, shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): Colour | undefined {
  const red = button === 2 && (shiftKey || ctrlKey);
  if (altKey || metaKey) return red ? "yellow" : "blue";
  return red ? "red" : undefined;
}
