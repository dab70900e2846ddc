/** A board that shows each choice as it is made. */

import { Pieces } from "../games/chess/Pieces";
import { Coordinates, type Mark, Squares } from "../games/chess/Squares";
import { placementOf } from "../games/chess/view";
import { MoveText } from "../games/MoveText";
import { t } from "../text";

// not-text: chess notation
const MOVES = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";
const PLACEMENT = placementOf({
  // not-text: the position after those moves
  fen: "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4",
  check: false,
  last_move: null,
});

/** White has picked up the knight. */
const MARKS: [square: string, Mark][] = [
  ["f8", "last-move"],
  ["c5", "last-move"],
  ["f3", "selected"],
  ["e5", "capture"],
  ["d4", "target"],
  ["g5", "target"],
  ["h4", "target"],
  ["g1", "target"],
];

export function Sample() {
  return (
    <figure class="sample-board" dir="ltr">
      <svg class="chess-drawing" viewBox="0 0 320 320" role="img" aria-label={t("preferences.sample")}>
        <Squares viewpoint={0} marks={MARKS} />
        <Pieces placement={PLACEMENT} viewpoint={0} lifted={null} />
        <Coordinates viewpoint={0} />
      </svg>
      <figcaption>
        <MoveText text={MOVES} />
      </figcaption>
    </figure>
  );
}
