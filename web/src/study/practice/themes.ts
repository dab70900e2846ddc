/** Puzzles' themes, which go by Lichess's names, in words for a child. */

import { lookUp } from "../../text";

/** An imported file may bring a theme that the catalogue lacks, whose name is then parted into words. */
export function themeName(name: string): string {
  const words = name.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`);
  return lookUp(`theme.${name}`) ?? words.charAt(0).toUpperCase() + words.slice(1);
}
