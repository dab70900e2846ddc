/** Describes the mini-games to the pages, which show them on chess's board. */

import type { Options } from "../../api/types";
import { sentences, t } from "../../text";
import { ChessBoard } from "../chess/ChessBoard";
import { Piece } from "../chess/Pieces";
import { Chequer } from "../chess/Squares";
import { speak } from "../chess/speech";
import { moveMark } from "../chess/view";
import type { Game, Games } from "../game";
import { GOALS, type Goal, type MiniView } from "./view";

const STARTS = ["pawns", "queen", "rook", "knights"] as const;

const startOf = ({ start = STARTS[0] }: Options) => start as (typeof STARTS)[number];
const goalOf = ({ goal = GOALS[0] }: Options) => goal as Goal;
/** Other games have no king, and every move by White is a pawn's. */
const mayOutlastPawns = (options: Options) => Boolean(options.fen) || goalOf(options) === "capture_all";

export default (): Games => ({ minigame: minigame() });

const minigame = (): Game<MiniView> => ({
  order: 15,
  title: t("mini.title"),
  blurb: t("mini.blurb"),
  optionFields: [
    {
      name: "start",
      label: t("mini.start"),
      type: "choice",
      initial: STARTS[0],
      choices: STARTS.map((start) => [start, t(`mini.start.${start}`)]),
    },
    {
      name: "goal",
      label: t("mini.goal"),
      type: "choice",
      initial: GOALS[0],
      choices: GOALS.map((goal) => [goal, t(`mini.goal.${goal}`)]),
    },
    {
      name: "fen",
      label: t("chess.start_from_a_position"),
      type: "text",
      placeholder: t("chess.paste_a_fen_optional"),
    },
  ],
  seatNames: [t("chess.white"), t("chess.black")],
  isRatable: ({ fen }) => fen === undefined,
  tip: (options) =>
    sentences(
      t(`mini.rules.${goalOf(options)}`),
      t("mini.rules.common"),
      mayOutlastPawns(options) && t("mini.rules.kings_and_draws"),
    ),
  flips: true,
  moveExample: t("mini.move_example"),
  speak,
  moveMark,
  position: ({ fen }) => ({ copyLabel: t("chess.copy_fen"), text: fen }),
  Board: (props) => <ChessBoard queensOnly={props.view.goal !== "capture_all"} {...props} />,

  setUp: {
    optionsAt: ({ fen, goal }) => ({ fen, goal }),
    loadEditor: () => import("./Editor"),
  },

  variant: (options) => (options.fen ? t("mini.own") : t(`mini.start.${startOf(options)}`)),
  firstMoveNumber: ({ fen }) => Number(String(fen).trim().split(/\s+/)[5]) || 1,

  SeatIcon: ({ seat }) => (
    <svg class="seat-icon plinth" viewBox="1 1 38 38" aria-hidden="true">
      <Piece seat={seat} type="p" />
    </svg>
  ),

  Thumbnail: () => (
    <svg viewBox="0 0 120 120" aria-hidden="true">
      <Chequer side={3} />
      <Piece seat={1} type="p" x={0} y={0} />
      <Piece seat={1} type="p" x={80} y={0} />
      <Piece seat={0} type="p" x={40} y={40} />
      <Piece seat={0} type="p" x={0} y={80} />
    </svg>
  ),
});
