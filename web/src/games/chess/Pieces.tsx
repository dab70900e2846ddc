/** Draws the pieces: one alone, those on the board, and those that a seat has won. */

import classic from "cm-chessboard/assets/pieces/standard.svg";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePreference } from "../../preferences/store";
import { t } from "../../text";
import { formatList, formatSigned } from "../../text/format";
import type { Cell } from "../Grid";
import simple from "./simple.svg";
import { pieceName } from "./speech";
import { type ChessView, cellOf, type Man, type Placement, placementOf } from "./view";

/** A browser fetches only the one that is drawn from. */
const SPRITES = { classic, simple };

/** A piece in a 40 by 40 box of the enclosing SVG. `type` is its lower-case letter. */
export function Piece({ seat, type, x, y }: { seat: number; type: string; x?: number; y?: number }) {
  const [set] = usePreference("pieces");
  return <use href={`${SPRITES[set]}#${seat === 0 ? "w" : "b"}${type}`} x={x} y={y} />;
}

const SLIDE = { duration: 160, easing: "ease-out" };

interface PiecesProps {
  placement: Placement;
  viewpoint: number;
  /** The piece that follows the pointer, and where that is. */
  lifted: { square: string; point: Cell } | null;
}

/** The men, who slide from where they last stood unless they were carried. */
export function Pieces({ placement, viewpoint, lifted }: PiecesProps) {
  const element = useRef<SVGGElement>(null);
  const before = useRef({ placement, lifted });

  useLayoutEffect(() => {
    const { placement: earlier, lifted: carried } = before.current;
    before.current = { placement, lifted };
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [from, to] of journeys(earlier, placement)) {
      if (from === carried?.square) continue;
      const transform = [from, to].map((square) => placeAt(cellOf(square, viewpoint)));
      element.current?.querySelector(`[data-square=${to}]`)?.animate({ transform }, SLIDE);
    }
  });

  const carried = lifted && placement.get(lifted.square);
  return (
    <>
      <g ref={element} class="pieces">
        {[...placement].map(([square, man]) => (
          <g
            key={square}
            class={square === lifted?.square ? "left-behind" : undefined}
            data-square={square}
            data-piece={"wb"[man.seat] + man.type}
            style={{ transform: placeAt(cellOf(square, viewpoint)) }}
          >
            <Piece {...man} />
          </g>
        ))}
      </g>
      {carried && (
        <g style={{ transform: `${placeAt(lifted.point)} scale(1.15) translate(-20px, -20px)` }}>
          <Piece {...carried} />
        </g>
      )}
    </>
  );
}

function placeAt([row, col]: Cell): string {
  return `translate(${40 * col}px, ${40 * row}px)`;
}

/** Pairs each man who has appeared with one like him who has gone. */
function journeys(earlier: Placement, later: Placement): [from: string, to: string][] {
  const alike = (man: Man, other?: Man) => man.seat === other?.seat && man.type === other.type;
  const missingFrom = (one: Placement, other: Placement) =>
    [...other].filter(([square, man]) => !alike(man, one.get(square)));
  const gone = missingFrom(later, earlier);
  return missingFrom(earlier, later).flatMap(([to, man]) => {
    const index = gone.findIndex(([, other]) => alike(man, other));
    return index < 0 ? [] : gone.splice(index, 1).map(([from]): [string, string] => [from, to]);
  });
}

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

  const pieces = formatList(won.map(pieceName));
  const label = lead > 0 ? t("chess.extra_and_ahead", { pieces, lead }) : t("chess.extra", { pieces });
  return (
    <span class="material" role="img" aria-label={label}>
      <svg class="plinth" viewBox={`4 2 ${won.length * 22 + 10} 36`} aria-hidden="true">
        {won.map((type, index) => (
          <Piece seat={1 - seat} type={type} x={22 * index} />
        ))}
      </svg>
      {lead > 0 && formatSigned(lead)}
    </span>
  );
}
