import { Piece } from "./Piece";
import { type ChessView, PIECE_NAMES, placementOf } from "./view";

const POINTS = { q: 9, r: 5, b: 3, n: 3, p: 1 };

/** The pieces that a seat has won and not given back in kind, and its lead in points if it has one. */
export function Material({ view, seat }: { view: ChessView; seat: number }) {
  const men = [...placementOf(view).values()];
  const won: string[] = [];
  let lead = 0;
  for (const [type, points] of Object.entries(POINTS)) {
    const surplus = men.reduce((sum, man) => sum + (man.type !== type ? 0 : man.seat === seat ? 1 : -1), 0);
    won.push(...type.repeat(Math.max(0, surplus)));
    lead += surplus * points;
  }
  if (won.length === 0) return null;

  const pieces = won.map((type) => PIECE_NAMES[type]).join(", ");
  return (
    <span class="material" role="img" aria-label={`Extra ${pieces}${lead > 0 ? `; ahead by ${lead}` : ""}`}>
      <svg class="plinth" viewBox={`4 2 ${won.length * 22 + 10} 36`} aria-hidden="true">
        {won.map((type, index) => (
          <Piece seat={1 - seat} type={type} x={22 * index} />
        ))}
      </svg>
      {lead > 0 && `+${lead}`}
    </span>
  );
}
