/** The pencil, for those with no right button, and its colours. */

import "./marks.css";
import { useState } from "preact/hooks";
import { t } from "../../text";
import { IconButton } from "../../ui/buttons";
import { COLOURS, type Colour, type Mark } from "./marks";

/** Both are props of a board: `<Board {...pen} />`. */
export interface Pen {
  drawing: boolean;
  colour: Colour;
}

export function usePen() {
  return useState<Pen>({ drawing: false, colour: "green" });
}

interface Props {
  pen: Pen;
  onPen(pen: Pen): void;
  marks: Mark[];
  onMarks(marks: Mark[]): void;
}

/** The pencil, and while it is in hand the colours and the rubber. */
export function MarkTools(props: Props) {
  return (
    <div class="mark-tools">
      <Pencil {...props} />
      <Palette {...props} />
    </div>
  );
}

export function Pencil({ pen, onPen }: Pick<Props, "pen" | "onPen">) {
  const toggle = () => onPen({ ...pen, drawing: !pen.drawing });
  return <IconButton icon="pencil" label={t("marks.draw")} pressed={pen.drawing} onClick={toggle} />;
}

/** `closable` is for one that is far from its pencil. */
export function Palette({ pen, onPen, marks, onMarks, closable }: Props & { closable?: boolean }) {
  if (!pen.drawing) return null;
  return (
    <div class="palette">
      {COLOURS.map((colour) => (
        <button
          type="button"
          class={`icon-button swatch ink-${colour}`}
          aria-label={t(`marks.${colour}`)}
          aria-pressed={colour === pen.colour}
          onClick={() => onPen({ ...pen, colour })}
        />
      ))}
      <IconButton
        icon="rubber"
        label={t("marks.clear")}
        disabled={!marks.length}
        onClick={() => onMarks([])}
      />
      {closable && (
        <IconButton icon="close" label={t("marks.stop")} onClick={() => onPen({ ...pen, drawing: false })} />
      )}
    </div>
  );
}
