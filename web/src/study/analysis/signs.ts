/** The signs that annotate a move, by their numbers in PGN. */

/** A move has at most one sign from each group: how good it is, and how the game then stands. */
export const SIGN_GROUPS = [
  [3, 1, 5, 6, 2, 4],
  [18, 14, 10, 13, 15, 19],
] as const;

const GLYPHS: Record<number, string> = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  7: "□",
  10: "=",
  13: "∞",
  14: "+=",
  15: "=+",
  16: "±",
  17: "∓",
  18: "+−",
  19: "−+",
};

const kindOf = (sign: number) => (sign <= 6 ? "move" : sign >= 10 && sign <= 19 ? "position" : "other");

export function glyphOf(sign: number): string {
  return GLYPHS[sign] ?? `$${sign}`;
}

/** As they follow a move: "?! ±". */
export function written(signs: number[]): string {
  return signs.map((sign) => (kindOf(sign) === "move" ? "" : " ") + glyphOf(sign)).join("");
}

export function withSignToggled(signs: number[], sign: number): number[] {
  const others = signs.filter((other) => kindOf(other) !== kindOf(sign));
  return signs.includes(sign) ? others : [...others, sign].sort((one, other) => one - other);
}
