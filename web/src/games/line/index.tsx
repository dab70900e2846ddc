/** Describes the line games to the pages. */

import "./line.css";
import type { Game, Games } from "../game";
import { Drawing, type Look } from "./Drawing";
import { LineBoard } from "./LineBoard";
import { DISCS, GO_STONES, MARKS } from "./stones";
import type { LineView } from "./view";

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
    seatNames: look.stones.map((stone) => stone.name),
    moveExample: gravity ? "4" : "b2",
    speak: (move) => (/^\d/.test(move) ? `column ${move}` : move),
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
  title: "Tic-tac-toe",
  blurb: "Fill a line, on any size of board",
  optionFields: [{ name: "size", label: "Board size", type: "number", initial: 3, min: 3, max: MAX_SIDE }],
  variant: ({ size = 3 }) => `${size}×${size}`,
  ...drawnWith({ surface: "paper", stones: MARKS }, ["0.1", ".0.", "1.."]),
});

const connect4 = (): Game<LineView> => ({
  order: 30,
  title: "Connect Four",
  blurb: "Drop discs and line up four",
  optionFields: [],
  ...drawnWith({ surface: "paper", stones: DISCS.slice(0, 2) }, ["....", "..0.", ".01.", "0110"], true),
});

const gomoku = (): Game<LineView> => ({
  order: 40,
  title: "Gomoku",
  blurb: "Five in a row on a wide board",
  optionFields: [],
  ...drawnWith({ surface: "wood", stones: GO_STONES }, [".....", ".10..", ".101.", ".0.0.", "....."]),
});

const line = (): Game<LineView> => ({
  order: 60,
  title: "Custom line",
  blurb: "Your own rules, for up to six",
  optionFields: [
    { name: "seats", label: "Players", type: "number", initial: 3, min: 2, max: DISCS.length },
    { name: "k", label: "In a row", type: "number", initial: 4, min: 2, max: MAX_SIDE },
    { name: "rows", label: "Rows", type: "number", initial: 9, min: 2, max: MAX_SIDE },
    { name: "cols", label: "Columns", type: "number", initial: 9, min: 2, max: MAX_SIDE },
    { name: "gravity", label: "Gravity: discs fall to the bottom", type: "switch", initial: false },
    { name: "exact", label: "Exact: longer lines do not win", type: "switch", initial: false },
  ],
  variant: ({ rows = 9, cols = 9, k = 4, exact }) =>
    `${rows}×${cols}, ${exact ? "exactly " : ""}${k} in a row`,
  ...drawnWith({ surface: "paper", stones: DISCS }, ["..3.", ".01.", "420.", "..5."]),
  moveExample: "b2, or 2 with gravity",
});
