/** Describes chess and Chess960 to the pages. */

import "./chess.css";
import type { ComponentChildren } from "preact";
import type { Game, Games, OptionField } from "../game";
import { ChessBoard } from "./ChessBoard";
import { Material, Piece } from "./Pieces";
import { Chequer } from "./Squares";
import { speak } from "./speech";
import { type ChessView, SIDES } from "./view";

const SPEEDS = ["ultrabullet", "bullet", "blitz", "rapid", "classical", "correspondence"] as const;

export default (): Games => ({ chess: chess(), chess960: chess960() });

const fenField = (): OptionField => ({
  name: "fen",
  label: "Start from a position",
  type: "text",
  placeholder: "Paste a FEN (optional)",
});

const shared = (): Omit<Game<ChessView>, "order" | "title" | "blurb" | "optionFields" | "Thumbnail"> => ({
  seatNames: SIDES,
  isRatable: ({ fen, number }) => (fen ?? number) === undefined,
  explorerFen: ({ fen }) => fen,
  hasPgn: true,
  flips: true,
  moveExample: "Nf3",
  speak,
  warning: ({ check }) => (check ? "Check" : undefined),
  position: ({ fen }) => ({ format: "FEN", text: fen }),
  Board: ChessBoard,
  SeatExtra: Material,

  SeatIcon: ({ seat }) => (
    <svg class="seat-icon plinth" viewBox="1 1 38 38" aria-hidden="true">
      <Piece seat={seat} type="k" />
    </svg>
  ),

  variant: ({ fen, number }) =>
    fen ? "From a position" : number === undefined ? undefined : `No. ${number}`,

  firstMoveNumber: ({ fen }) => Number(String(fen).trim().split(/\s+/)[5]) || 1,

  explain({ winner, reason }) {
    if (winner === null && ["resignation", "timeout", "abandoned", "forfeit"].includes(reason)) {
      return "The other side could never checkmate, so nobody wins.";
    }
    return reason === "timeout" ? "The other side could still have given checkmate." : undefined;
  },
});

const chess = (): Game<ChessView> => ({
  ...shared(),
  order: 10,
  title: "Chess",
  blurb: "The classic, by the full rules",
  playComputer: "Play the computer at chess",
  pools: Object.fromEntries(
    SPEEDS.map((speed) => [`chess-${speed}`, `${speed.charAt(0).toUpperCase()}${speed.slice(1)} chess`]),
  ),
  optionFields: [fenField()],
  Thumbnail: () => (
    <Corner>
      <Piece seat={1} type="k" x={80} y={0} />
      <Piece seat={1} type="p" x={80} y={40} />
      <Piece seat={0} type="n" x={40} y={40} />
      <Piece seat={0} type="q" x={0} y={80} />
    </Corner>
  ),
});

const chess960 = (): Game<ChessView> => ({
  ...shared(),
  order: 50,
  title: "Chess960",
  blurb: "A shuffled back rank",
  optionFields: [
    { name: "number", label: "Start number", type: "number", min: 0, max: 959, placeholder: "Random" },
    fenField(),
  ],
  tip: "To castle, move your king onto the rook.",
  Thumbnail: () => (
    <Corner>
      {["b", "k", "n"].map((type, file) => (
        <>
          <Piece seat={0} type="p" x={40 * file} y={40} />
          <Piece seat={0} type={type} x={40 * file} y={80} />
        </>
      ))}
    </Corner>
  ),
});

function Corner({ children }: { children: ComponentChildren }) {
  return (
    <svg viewBox="0 0 120 120" aria-hidden="true">
      <Chequer side={3} />
      {children}
    </svg>
  );
}
