/** cm-chessboard ships no declarations. These cover what widget.ts uses. */

declare module "cm-chessboard/src/Chessboard.js" {
  export type MoveInput =
    | { type: "validateMoveInput"; squareFrom: string; squareTo: string }
    | {
        type: "moveInputStarted" | "movingOverSquare" | "moveInputCanceled" | "moveInputFinished";
        squareFrom: string;
      };

  export interface Marker {
    class: string;
    slice: string;
  }

  export class Chessboard {
    constructor(element: HTMLElement, props: object);
    state: { position: { getPieces(color: string, type: string): { square: string }[] } };
    setPosition(fen: string, animated: boolean): Promise<void>;
    enableMoveInput(handler: (input: MoveInput) => boolean): void;
    disableMoveInput(): void;
    cancelMoveInput(): void;
    isMoveInputEnabled(): boolean;
    getPiece(square: string): string | null;
    addMarker(marker: Marker, square: string): void;
    removeMarkers(marker: Marker): void;
    destroy(): void;
  }
}

declare module "cm-chessboard/src/extensions/markers/Markers.js" {
  export const Markers: unknown;
}
