/** Describes the line games to the pages. */

import "./line.css";
import { t } from "../../text";
import type { Game, Games } from "../game";
import { Drawing, type Look } from "./Drawing";
import { LineBoard } from "./LineBoard";
import { DISCS, GO_STONES, MARKS } from "./stones";
import { type LineView, moveMark } from "./view";

const MAX_SIDE = 30;

/** The parts of a line game that follow from its look. `sample` is the square board on its thumbnail. */
function drawnWith(look: Look, sample: string[], gravity = false) {
  const side = sample.length;
  const view = {
    rows: side,
    cols: side,
    k: side,
    gravity,
    exact: false,
    board: sample,
    last_move: null,
    line: [],
  };
  return {
    seatNames: look.stones.map((stone) => t(stone.name)),
    moveExample: gravity ? "4" : "b2",
    speak: (move) => (/^\d/.test(move) ? t("line.spoken_column", { move }) : move),
    moveMark,
    Board: (props) => <LineBoard look={look} {...props} />,
    Thumbnail: () => <Drawing view={view} look={look} />,
    SeatIcon: ({ seat }) => (
      <svg class="seat-icon" viewBox="-0.45 -0.45 0.9 0.9" aria-hidden="true">
        {look.stones[seat]?.draw()}
      </svg>
    ),
  } satisfies Partial<Game<LineView>>;
}

export default (): Games => ({
  tictactoe: tictactoe(),
  connect4: connect4(),
  gomoku: gomoku(),
  line: line(),
});

const tictactoe = (): Game<LineView> => ({
  order: 20,
  title: t("line.tictactoe.title"),
  blurb: t("line.tictactoe.blurb"),
  optionFields: [
    { name: "size", label: t("line.board_size"), type: "number", initial: 3, min: 3, max: MAX_SIDE },
  ],
  variant: ({ size = 3 }) => t("line.square_board", { size: Number(size) }),
  ...drawnWith({ surface: "paper", stones: MARKS }, ["0.1", ".0.", "1.."]),
});

const connect4 = (): Game<LineView> => ({
  order: 30,
  title: t("line.connect4.title"),
  blurb: t("line.connect4.blurb"),
  optionFields: [],
  ...drawnWith({ surface: "paper", stones: DISCS.slice(0, 2) }, ["....", "..0.", ".01.", "0110"], true),
});

const gomoku = (): Game<LineView> => ({
  order: 40,
  title: t("line.gomoku.title"),
  blurb: t("line.gomoku.blurb"),
  optionFields: [],
  ...drawnWith({ surface: "wood", stones: GO_STONES }, [".....", ".10..", ".101.", ".0.0.", "....."]),
});

const line = (): Game<LineView> => ({
  order: 60,
  title: t("line.custom.title"),
  blurb: t("line.custom.blurb"),
  optionFields: [
    { name: "seats", label: t("line.players"), type: "number", initial: 3, min: 2, max: DISCS.length },
    { name: "k", label: t("line.in_a_row"), type: "number", initial: 4, min: 2, max: MAX_SIDE },
    { name: "rows", label: t("line.rows"), type: "number", initial: 9, min: 2, max: MAX_SIDE },
    { name: "cols", label: t("line.columns"), type: "number", initial: 9, min: 2, max: MAX_SIDE },
    { name: "gravity", label: t("line.gravity"), type: "switch", initial: false },
    { name: "exact", label: t("line.exact"), type: "switch", initial: false },
  ],
  variant: ({ rows = 9, cols = 9, k = 4, exact, gravity }) =>
    t(gravity ? "line.custom.variant_with_gravity" : "line.custom.variant", {
      exact: Boolean(exact),
      rows: Number(rows),
      cols: Number(cols),
      k: Number(k),
    }),
  ...drawnWith({ surface: "paper", stones: DISCS }, ["..3.", ".01.", "420.", "..5."]),
  moveExample: t("line.custom.move_example"),
});
