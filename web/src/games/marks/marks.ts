/** Arrows and circles, as data. */

import { t } from "../../text";

export const COLOURS = ["green", "red", "blue", "yellow"] as const;
export type Colour = (typeof COLOURS)[number];

/** An arrow, or without `to` a circle. A cell's name is its column's letter and its row from the bottom, as "e4". */
export interface Mark {
  from: string;
  to: string | null;
  colour: Colour;
}

/** As many as the server keeps for a position. */
const MAX_MARKS = 256;

/** Drawing over a mark changes its colour, or in the same colour rubs it out. */
export function toggled(marks: Mark[], drawn: Mark): Mark[] {
  const under = marks.find(({ from, to }) => from === drawn.from && to === drawn.to);
  const others = marks.filter((mark) => mark !== under);
  return under?.colour === drawn.colour ? others : [...others, drawn].slice(-MAX_MARKS);
}

export function inWords({ from, to, colour }: Mark): string {
  const name = t(`marks.${colour}`);
  return to ? t("marks.arrow", { colour: name, from, to }) : t("marks.circle", { colour: name, cell: from });
}
