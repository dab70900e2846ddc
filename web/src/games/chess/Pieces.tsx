import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell } from "../Grid";
import { Piece } from "./Piece";
import { cellOf, type Man, type Placement } from "./view";

const SLIDE = { duration: 160, easing: "ease-out" };

interface Props {
  placement: Placement;
  viewpoint: number;
  /** The piece that follows the pointer, and where that is. */
  lifted: { square: string; point: Cell } | null;
}

/** The men, who slide from where they last stood unless they were carried. */
export function Pieces({ placement, viewpoint, lifted }: Props) {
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
