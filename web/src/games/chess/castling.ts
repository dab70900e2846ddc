/** Lets a player castle by putting the king on its rook, however the game spells that move. */

import type { ChessView, Placement } from "./view";

/** From each path of a king onto a rook that still has its right, such as "e1h1", to the move that it means. */
export function castlings(view: ChessView, placement: Placement, seat: number | null, chess960: boolean) {
  const rights = view.fen.split(" ")[2] ?? "";
  const hasRight = (letter: string) => rights.includes(seat === 0 ? letter.toUpperCase() : letter);
  const rank = seat === 0 ? "1" : "8";
  const atHome = (type: string) =>
    [...placement]
      .filter(([square, man]) => man.seat === seat && man.type === type && square.endsWith(rank))
      .map(([square]) => square);

  const [king] = atHome("k");
  const rooks = atHome("r");
  const moves = new Map<string, string>();
  if (!king) return moves;
  for (const rook of rooks) {
    const kingside = rook > king;
    // A FEN names the outermost rook by its side, and any other by its file.
    const outermost = !rooks.some((other) => (kingside ? other > rook : other < rook));
    if (hasRight(rook.charAt(0)) || (outermost && hasRight(kingside ? "k" : "q")))
      moves.set(king + rook, king + (chess960 ? rook : (kingside ? "g" : "c") + rank));
  }
  return moves;
}
