/** Writes chess moves with a picture for each piece's letter, which reads the same in every language. */

import type { ComponentChildren } from "preact";
import { speak } from "./speech";

const FIGURINES: Record<string, string> = { K: "♔", Q: "♕", R: "♖", B: "♗", N: "♘" };
/** A piece's move or a promotion. No other game's moves look like these. */
const LETTERED_MOVE = /\b((?:[KQRBN][a-h]?[1-8]?x?[a-h][1-8]|(?:[a-h]x)?[a-h][18]=[QRBN])\b[+#]?)/;

/** A screen reader hears each such move in words. */
export function withFigurines(text: string): ComponentChildren {
  return text.split(LETTERED_MOVE).map((part, index) => (index % 2 ? figured(part) : part));
}

function figured(san: string) {
  const [before, letter = "", after] = san.split(/([KQRBN])/);
  return (
    <span role="img" aria-label={speak(san)} dir="ltr">
      {before}
      <span class="figurine">{FIGURINES[letter]}</span>
      {after}
    </span>
  );
}
