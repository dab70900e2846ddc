import "./chess.css";
import type { Game } from "../game";
import { ChessBoard } from "./ChessBoard";
import { Piece } from "./Piece";
import type { ChessView } from "./widget";

export const chess: Game<ChessView> = {
  title: "Chess",
  blurb: "The classic, by the full rules",
  optionFields: [],
  seatNames: ["White", "Black"],
  hasPgn: true,

  // The widget is set up facing one way, so another viewpoint is another board.
  Board: (props) => <ChessBoard key={props.viewpoint} {...props} />,

  Thumbnail: () => (
    <svg viewBox="0 0 120 120" aria-hidden="true">
      <path d="M0 0h120v120H0z" fill="var(--square-light)" />
      <path d="M40 0h40v120H40zM0 40h120v40H0z" fill="var(--square-dark)" fill-rule="evenodd" />
      <Piece seat={1} type="k" x={80} y={0} />
      <Piece seat={1} type="p" x={80} y={40} />
      <Piece seat={0} type="n" x={40} y={40} />
      <Piece seat={0} type="q" x={0} y={80} />
    </svg>
  ),

  SeatIcon: ({ seat }) => (
    <svg class="seat-icon" viewBox="2 2 36 36" aria-hidden="true">
      <Piece seat={seat} type="k" />
    </svg>
  ),

  firstMoveNumber: ({ fen }) => Number(String(fen).split(" ")[5]) || 1,

  explain({ winner, reason }) {
    if (winner === null && ["resignation", "timeout", "abandoned", "forfeit"].includes(reason)) {
      return "The other side could never checkmate, so nobody wins.";
    }
    return reason === "timeout" ? "The other side could still have given checkmate." : undefined;
  },
};
