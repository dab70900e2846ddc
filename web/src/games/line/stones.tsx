/** What each seat plays with, drawn in a unit square around the origin. */

import type { VNode } from "preact";

export interface Stone {
  name: string;
  draw(): VNode;
}

function mark(name: string, colour: string, path: string): Stone {
  return { name, draw: () => <path class="mark" d={path} stroke={`var(--stone-${colour})`} /> };
}

/** The emblem tells discs apart for those who cannot go by colour. */
function disc(name: string, emblem?: string): Stone {
  return {
    name,
    draw: () => (
      <>
        <circle class="disc" r={0.42} fill={`var(--stone-${name.toLowerCase()})`} />
        {emblem && <path class="emblem" d={emblem} />}
      </>
    ),
  };
}

function circle(radius: number): string {
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${-radius} 0${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

export const MARKS = [mark("X", "red", "M-.23-.23l.46.46M.23-.23l-.46.46"), mark("O", "blue", circle(0.26))];

export const GO_STONES = [disc("Black"), disc("White")];

export const DISCS = [
  disc("Red", circle(0.18) + circle(0.1)),
  disc("Yellow", "M0-.21L.19.13H-.19z"),
  disc("Blue", "M-.15-.15h.3v.3h-.3z"),
  disc("Green", "M0-.23L.16 0 0 .23-.16 0z"),
  disc("Purple", "M0-.23L.06-.08.22-.07.09.03.14.19 0 .1-.14.19-.09.03-.22-.07-.06-.08z"),
  disc("Slate", "M-.06-.2h.12v.14h.14v.12h-.14v.14h-.12v-.14h-.14v-.12h.14z"),
];
