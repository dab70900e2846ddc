/** Describes chess and Chess960 to the pages. */

import "./chess.css";
import type { ComponentChildren } from "preact";
import { t } from "../../text";
import type { Game, Games, OptionField } from "../game";
import { ChessBoard } from "./ChessBoard";
import { Material, Piece } from "./Pieces";
import { Chequer } from "./Squares";
import { speak } from "./speech";
import { type ChessView, moveMark, placementOf } from "./view";

const SIDES = ["white", "black"];
const SPEEDS = ["ultrabullet", "bullet", "blitz", "rapid", "classical", "correspondence"] as const;

export default (): Games => ({ chess: chess(), chess960: chess960() });

const fenField = (): OptionField => ({
  name: "fen",
  label: t("chess.start_from_a_position"),
  type: "text",
  placeholder: t("chess.paste_a_fen_optional"),
});

const shared = (
  chess960: boolean,
): Omit<Game<ChessView>, "order" | "title" | "blurb" | "optionFields" | "Thumbnail"> => ({
  seatNames: [t("chess.white"), t("chess.black")],
  isRatable: ({ fen, number, odds }) => (fen ?? number ?? odds) === undefined,
  explorerFen: ({ fen }) => fen,
  hasPgn: true,
  flips: true,
  moveExample: t("chess.move_example"),
  speak,
  moveMark,
  warning: ({ check }) => (check ? t("chess.check") : undefined),
  position: ({ fen }) => ({ copyLabel: t("chess.copy_fen"), text: fen }),
  Board: (props) => <ChessBoard chess960={chess960} {...props} />,
  SeatExtra: Material,

  setUp: {
    optionsAt: ({ fen }) => ({ fen }),
    async loadEditor() {
      const { Editor } = await import("./Editor");
      return { Editor: (props) => <Editor chess960={chess960} {...props} /> };
    },
  },

  SeatIcon: ({ seat }) => (
    <svg class="seat-icon plinth" viewBox="1 1 38 38" aria-hidden="true">
      <Piece seat={seat} type="k" />
    </svg>
  ),

  variant: ({ fen, number }) =>
    fen
      ? t("chess.from_a_position")
      : number === undefined
        ? undefined
        : t("chess.start_position", { number: Number(number) }),

  firstMoveNumber: ({ fen }) => Number(String(fen).trim().split(/\s+/)[5]) || 1,

  explain({ winner, reason }, view) {
    if (winner === null && ["resignation", "timeout", "abandoned", "forfeit"].includes(reason)) {
      return t("chess.could_not_mate");
    }
    // Many expect a draw when a flag falls against a lone bishop or knight.
    const men = [...placementOf(view).values()].filter(({ seat, type }) => seat === winner && type !== "k");
    const type = men.length === 1 && men[0]?.type;
    return reason === "timeout" && (type === "b" || type === "n")
      ? t("chess.could_still_mate", { type })
      : undefined;
  },
});

const chess = (): Game<ChessView> => ({
  ...shared(false),
  order: 10,
  title: t("chess.title"),
  blurb: t("chess.blurb"),
  playComputer: t("chess.play_computer_at_chess"),
  pools: Object.fromEntries(SPEEDS.map((speed) => [`chess-${speed}`, t(`chess.pool.${speed}`)])),
  odds: {
    kinds: [
      { name: "queen", label: t("chess.odds.queen"), fromGap: 700 },
      { name: "rook", label: t("chess.odds.rook"), fromGap: 400 },
    ],
    options: (piece, giver) => ({ odds: `${SIDES[giver]}-${piece}` }),
    inWords({ odds }, nameAt) {
      const [side = "", piece] = String(odds).split("-");
      return piece && t("chess.odds.given", { name: nameAt(SIDES.indexOf(side)), piece });
    },
  },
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
  ...shared(true),
  order: 50,
  title: t("chess.960.title"),
  blurb: t("chess.960.blurb"),
  optionFields: [
    {
      name: "number",
      label: t("chess.start_number"),
      type: "number",
      min: 0,
      max: 959,
      placeholder: t("chess.random"),
    },
    fenField(),
  ],
  tip: () => t("chess.to_castle"),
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
