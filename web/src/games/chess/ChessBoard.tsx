/** The chess board that one plays on, and its question about promotion. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type PlainKey, t } from "../../text";
import { formatList } from "../../text/format";
import { Modal } from "../../ui/frames";
import { type Cell, Grid } from "../Grid";
import { Markable } from "../marks/Markable";
import { Piece, Pieces } from "./Pieces";
import { Coordinates, type Mark, Squares } from "./Squares";
import { nameOf } from "./speech";
import { useDrag } from "./useDrag";
import { type ChessBoardProps, useHand } from "./useHand";
import { ends, layoutFrom, moveMark, placementOf, preview, seatToMove, squareAt } from "./view";

const SPOKEN_MARKS: Partial<Record<Mark, PlainKey>> = {
  check: "chess.square.in_check",
  premove: "chess.square.premove",
  hint: "chess.square.hint",
  target: "chess.square.legal_move",
  capture: "chess.square.legal_move",
};

export function ChessBoard({ chess960 = false, ...props }: ChessBoardProps) {
  const { view, viewpoint, seat, pendingMove, premove, hint } = props;
  const placement = pendingMove ? preview(view, pendingMove) : placementOf(view);
  const hand = useHand(props, placement, chess960);
  const { point, handlers } = useDrag(hand, viewpoint);

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => event.key === "Escape" && hand.cancel();
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  const marks: [string, Mark][] = [];
  const markMove = (move: string | null, mark: Mark) => {
    for (const square of move ? ends(move) : []) marks.push([square, mark]);
  };
  markMove(pendingMove ?? view.last_move, "last-move");
  markMove(premove, "premove");
  markMove(hint, "hint");
  for (const [square, man] of placement) {
    if (view.check && !pendingMove && man.type === "k" && man.seat === seatToMove(view))
      marks.push([square, "check"]);
  }
  if (hand.held) marks.push([hand.held, "selected"]);
  for (const square of hand.targets) marks.push([square, placement.has(square) ? "capture" : "target"]);
  const underPointer = point && squareAt(point.map(Math.floor) as Cell, viewpoint);
  if (underPointer && hand.targets.has(underPointer)) marks.push([underPointer, "under-pointer"]);

  function describe(cell: Cell) {
    const square = squareAt(cell, viewpoint);
    const man = placement.get(square);
    const notes = marks.flatMap(([marked, mark]) => (marked === square && SPOKEN_MARKS[mark]) || []);
    return {
      "data-square": square,
      "aria-label": formatList([square, ...(man ? [nameOf(man)] : []), ...notes.map((note) => t(note))]),
      "aria-pressed": hand.mayPick(square) ? square === hand.held : undefined,
      class: hand.mayPick(square) || hand.targets.has(square) ? "inviting" : undefined,
    };
  }

  return (
    <div class="game-board chess-board">
      <Markable
        {...props}
        layout={layoutFrom(viewpoint)}
        hinted={hint ? moveMark(hint) : undefined}
        onCancel={hand.held || premove ? hand.cancel : undefined}
      >
        <div class={hand.active ? "input-enabled" : undefined} {...handlers}>
          <svg class="chess-drawing" viewBox="0 0 320 320" aria-hidden="true">
            <Squares viewpoint={viewpoint} marks={marks} />
            <Pieces
              placement={placement}
              viewpoint={viewpoint}
              lifted={point && hand.held ? { square: hand.held, point } : null}
            />
            <Coordinates viewpoint={viewpoint} />
          </svg>
          <Grid
            label={t("chess.board")}
            rows={8}
            cols={8}
            start={[6, 4]}
            describe={describe}
            onPress={(cell) => hand.press(squareAt(cell, viewpoint))}
          />
        </div>
      </Markable>
      {hand.promote && seat !== null && (
        <PromotionPicker seat={seat} onPick={hand.promote} onCancel={hand.cancel} />
      )}
    </div>
  );
}

const PROMOTIONS = ["q", "r", "b", "n"];
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

interface PromotionPickerProps {
  seat: number;
  onPick(piece: string): void;
  onCancel(): void;
}

function PromotionPicker({ seat, onPick, onCancel }: PromotionPickerProps) {
  // Focus goes back to the board once the dialog has left the page.
  const [opener] = useState(document.activeElement as SVGElement | null);
  useLayoutEffect(() => () => queueMicrotask(() => opener?.focus()), []);

  const choices = useRef<HTMLDivElement>(null);
  function onKeyDown(event: KeyboardEvent, index: number) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    choices.current
      ?.querySelectorAll("button")
      [(index + step + PROMOTIONS.length) % PROMOTIONS.length]?.focus();
  }

  return (
    <Modal title={t("chess.promote_to")} onClose={onCancel}>
      <div ref={choices} class="promotion">
        {PROMOTIONS.map((type, index) => (
          <button type="button" onClick={() => onPick(type)} onKeyDown={(event) => onKeyDown(event, index)}>
            <svg class="plinth" viewBox="0 0 40 40" aria-hidden="true">
              <Piece seat={seat} type={type} />
            </svg>
            {t("chess.promotion", { type })}
          </button>
        ))}
      </div>
    </Modal>
  );
}
