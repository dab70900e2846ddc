import { useState } from "preact/hooks";
import type { BoardProps } from "../game";
import { Drawing, type Look } from "./Drawing";
import { type Cell, cells, type LineView, moveAt, restingCell, seatAt } from "./view";

/** The drawing, under an invisible button for each cell, or with gravity for each column. */
export function LineBoard({ look, ...props }: BoardProps<LineView> & { look: Look }) {
  const { view, viewpoint, legalMoves, pendingMove, onMove } = props;
  const [hovered, setHovered] = useState("");
  const legal = new Set(legalMoves);
  const targets = view.gravity ? cells(view).slice(0, view.cols) : cells(view);
  const ghostMove = pendingMove ?? (legal.has(hovered) ? hovered : null);
  const ghostCell = ghostMove ? restingCell(view, ghostMove) : undefined;

  function label(cell: Cell): string {
    const move = moveAt(view, cell);
    if (view.gravity) return `Column ${move}`;
    const seat = seatAt(view, cell);
    return seat === null ? move : `${move}, ${look.stones[seat]?.name}`;
  }

  return (
    <div class="game-board line-board" style={{ "--rows": view.rows, "--cols": view.cols }}>
      <Drawing view={view} look={look} ghost={ghostCell && { cell: ghostCell, seat: viewpoint }} />
      <div class="line-targets" onPointerLeave={() => setHovered("")}>
        {targets.map((cell) => {
          const move = moveAt(view, cell);
          return (
            <button
              type="button"
              aria-label={label(cell)}
              aria-disabled={!legal.has(move)}
              onPointerEnter={(event) => event.pointerType === "mouse" && setHovered(move)}
              onClick={() => legal.has(move) && onMove(move)}
            />
          );
        })}
      </div>
    </div>
  );
}
