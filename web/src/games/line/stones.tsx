/** What each seat plays with, drawn in a unit square around the origin. */

import type { VNode } from "preact";
import type { PlainKey } from "../../text";

type Colour = "black" | "white" | "red" | "yellow" | "blue" | "green" | "purple" | "slate";

export interface Stone {
  name: PlainKey;
  draw(): VNode;
}

function mark(name: PlainKey, colour: string, path: string): Stone {
  return { name, draw: () => <path class="mark" d={path} stroke={`var(--stone-${colour})`} /> };
}

/** The emblem tells discs apart for those who cannot go by colour. */
function disc(colour: Colour, emblem?: string): Stone {
  return {
    name: `line.stone.${colour}`,
    draw: () => (
      <>
        <circle class="disc" r={0.42} fill={`var(--stone-${colour})`} />
        {emblem && <path class="emblem" d={emblem} />}
      </>
    ),
  };
}

function circle(radius: number): string {
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${-radius} 0${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

export const MARKS = [
  mark("line.stone.x", "red", "M-.23-.23l.46.46M.23-.23l-.46.46"),
  mark("line.stone.o", "blue", circle(0.26)),
];

export const GO_STONES = [disc("black"), disc("white")];

export const DISCS = [
  disc("red", circle(0.18) + circle(0.1)),
  disc("yellow", "M0-.21L.19.13H-.19z"),
  disc("blue", "M-.15-.15h.3v.3h-.3z"),
  disc("green", "M0-.23L.16 0 0 .23-.16 0z"),
  disc("purple", "M0-.23L.06-.08.22-.07.09.03.14.19 0 .1-.14.19-.09.03-.22-.07-.06-.08z"),
  disc("slate", "M-.06-.2h.12v.14h.14v.12h-.14v.14h-.12v-.14h-.14v-.12h.14z"),
];
