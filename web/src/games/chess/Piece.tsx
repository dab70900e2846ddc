import piecesUrl from "cm-chessboard/assets/pieces/standard.svg";

/** A piece in a 40 by 40 box of the enclosing SVG. `type` is its lower-case letter. */
export function Piece({ seat, type, x, y }: { seat: number; type: string; x?: number; y?: number }) {
  return <use href={`${piecesUrl}#${seat === 0 ? "w" : "b"}${type}`} x={x} y={y} />;
}
