/** Chess in words, for a screen reader. */

import { type Man, PIECE_NAMES, SIDES } from "./view";

const SIGNS: Record<string, string> = {
  "O-O-O": "castles queenside",
  "O-O": "castles kingside",
  x: "takes",
  "=": "promotes to",
  "+": ", check",
  "#": ", checkmate",
};

/** "Nxf3+" is "knight takes f3, check". */
export function speak(san: string): string {
  const tokens = san.match(/O-O-O|O-O|[a-h][1-8]|./g) ?? [];
  const word = (token: string) => (/^[KQRBN]$/.test(token) ? PIECE_NAMES[token.toLowerCase()] : SIGNS[token]);
  return tokens
    .map((token) => word(token) ?? token)
    .join(" ")
    .replace(" ,", ",");
}

export function nameOf({ seat, type }: Man): string {
  return `${SIDES[seat]?.toLowerCase()} ${PIECE_NAMES[type]}`;
}
