import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../game";
import { PromotionPicker } from "./PromotionPicker";
import { type ChessView, ChessWidget } from "./widget";

export function ChessBoard({ view, viewpoint, legalMoves, pendingMove, onMove }: BoardProps<ChessView>) {
  const element = useRef<HTMLDivElement>(null);
  const [widget, setWidget] = useState<ChessWidget>();
  /** The path of a pawn that awaits the choice of a piece. */
  const [promoting, setPromoting] = useState<string | null>(null);

  useLayoutEffect(() => {
    const created = new ChessWidget(element.current as HTMLElement, view.fen, viewpoint);
    setWidget(created);
    return () => created.destroy();
  }, []);

  useLayoutEffect(() => {
    if (!pendingMove) widget?.show(view);
  }, [widget, view, pendingMove]);

  useLayoutEffect(() => {
    widget?.offer(legalMoves, { onMove, onPromote: setPromoting });
    if (legalMoves.length === 0) setPromoting(null);
  }, [widget, legalMoves, onMove]);

  return (
    <div class="game-board chess-board">
      {/* The picker opens under a finger that is still down. Lifting it must not count as a click. */}
      <div ref={element} onTouchEnd={(event) => promoting && event.preventDefault()} />
      {promoting && (
        <PromotionPicker
          seat={viewpoint}
          onPick={(piece) => onMove(promoting + piece)}
          onCancel={() => setPromoting(null)}
        />
      )}
    </div>
  );
}
