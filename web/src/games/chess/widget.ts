import markersUrl from "cm-chessboard/assets/extensions/markers/markers.svg";
import piecesUrl from "cm-chessboard/assets/pieces/standard.svg";
import { Chessboard, type MoveInput } from "cm-chessboard/src/Chessboard.js";
import { Markers } from "cm-chessboard/src/extensions/markers/Markers.js";

export interface ChessView {
  fen: string;
  check: boolean;
  last_move: string | null;
}

interface Handlers {
  onMove(move: string): void;
  /** A pawn was sent to the last rank. `path`, such as "e7e8", lacks the letter of the new piece. */
  onPromote(path: string): void;
}

const LAST_MOVE = { class: "last-move", slice: "markerSquare" };
const CHECK = { class: "check", slice: "markerCircleFilled" };
const SELECTED = { class: "selected", slice: "markerSquare" };
const QUIET_TARGET = { class: "target", slice: "markerDot" };
const CAPTURE_TARGET = { class: "target", slice: "markerBevel" };

/** cm-chessboard, made to speak in views and UCI moves. */
export class ChessWidget {
  private readonly board: Chessboard;
  private legalMoves: string[] = [];
  private handlers?: Handlers;

  constructor(element: HTMLElement, fen: string, viewpoint: number) {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.board = new Chessboard(element, {
      position: fen,
      orientation: viewpoint === 0 ? "w" : "b",
      style: { pieces: { file: piecesUrl }, animationDuration: still ? 0 : 160 },
      extensions: [{ class: Markers, props: { sprite: markersUrl, autoMarkers: null } }],
    });
  }

  show({ fen, check, last_move }: ChessView): void {
    this.board.setPosition(fen, true);
    this.board.removeMarkers(LAST_MOVE);
    this.board.removeMarkers(CHECK);
    if (last_move) {
      this.board.addMarker(LAST_MOVE, last_move.slice(0, 2));
      this.board.addMarker(LAST_MOVE, last_move.slice(2, 4));
    }
    const [king] = this.board.state.position.getPieces(fen.includes(" w ") ? "w" : "b", "k");
    if (check && king) this.board.addMarker(CHECK, king.square);
  }

  /** Lets the player make these moves. A moved piece stays where it was put until the next `show`. */
  offer(legalMoves: string[], handlers: Handlers): void {
    this.legalMoves = legalMoves;
    this.handlers = handlers;
    if (legalMoves.length === 0) {
      this.board.disableMoveInput();
      this.select(null);
    } else if (!this.board.isMoveInputEnabled()) {
      this.board.cancelMoveInput();
      this.board.enableMoveInput((input) => this.accepts(input));
    }
  }

  destroy(): void {
    this.board.destroy();
  }

  private accepts(input: MoveInput): boolean {
    switch (input.type) {
      case "moveInputStarted": {
        const movable = this.targets(input.squareFrom).size > 0;
        this.select(movable ? input.squareFrom : null);
        return movable;
      }
      case "validateMoveInput": {
        const path = input.squareFrom + input.squareTo;
        this.select(null);
        if (this.legalMoves.includes(path)) {
          this.handlers?.onMove(path);
          return true;
        }
        if (this.targets(input.squareFrom).has(input.squareTo)) this.handlers?.onPromote(path);
        return false;
      }
      case "moveInputCanceled":
        this.select(null);
        return true;
      default:
        return true;
    }
  }

  private targets(from: string): Set<string> {
    return new Set(this.legalMoves.filter((move) => move.startsWith(from)).map((move) => move.slice(2, 4)));
  }

  private select(from: string | null): void {
    for (const marker of [SELECTED, QUIET_TARGET, CAPTURE_TARGET]) this.board.removeMarkers(marker);
    if (!from) return;
    this.board.addMarker(SELECTED, from);
    for (const to of this.targets(from)) {
      this.board.addMarker(this.board.getPiece(to) ? CAPTURE_TARGET : QUIET_TARGET, to);
    }
  }
}
