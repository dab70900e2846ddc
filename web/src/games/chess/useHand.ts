/** Keeps track of the piece that a player has picked up. */

import { useEffect, useState } from "preact/hooks";
import { preference } from "../../preferences/store";
import type { BoardProps } from "../game";
import { castlings } from "./castling";
import { type ChessView, ends, type Placement } from "./view";

export interface ChessBoardProps extends BoardProps<ChessView> {
  chess960?: boolean;
  /** For a game in which a pawn can become nothing else. */
  queensOnly?: boolean;
}

/** Turns picking up and putting down, by whatever device, into moves and premoves. */
export function useHand(props: ChessBoardProps, placement: Placement, chess960: boolean) {
  const { view, seat, legalMoves, mayPremove, premove, onMove, onPremove } = props;
  const [picked, setPicked] = useState<string | null>(null);
  /** The path of a pawn that awaits the choice of a piece, such as "e7e8". */
  const [promoting, setPromoting] = useState<string | null>(null);

  const onTurn = legalMoves.length > 0;
  const active = onTurn || mayPremove;
  const mayPick = (square: string) => active && placement.get(square)?.seat === seat;
  const castles = castlings(view, placement, seat, chess960);
  const spelt = (path: string) => (legalMoves.includes(path) ? path : (castles.get(path) ?? path));
  const isLegal = (path: string) => legalMoves.some((move) => move.startsWith(spelt(path)));

  // A piece stays in hand through the opponent's move, unless that move takes it or bars its promotion.
  const held = picked && mayPick(picked) ? picked : null;
  const asking =
    promoting && mayPick(ends(promoting)[0]) && (!onTurn || isLegal(promoting)) ? promoting : null;
  useEffect(() => {
    if (picked && !held) setPicked(null);
    if (promoting && !asking) setPromoting(null);
  });

  function empty() {
    setPicked(null);
    setPromoting(null);
  }

  function cancel() {
    empty();
    if (premove) onPremove(null);
  }

  function send(move: string) {
    empty();
    (onTurn ? onMove : onPremove)(move);
  }

  function put(from: string, to: string) {
    const path = from + to;
    const lastStep = seat === 0 ? /7.8$/ : /2.1$/;
    if (!mayPick(from) || (onTurn && !isLegal(path))) return cancel();
    if (placement.get(from)?.type !== "p" || !lastStep.test(path)) send(spelt(path));
    else if (props.queensOnly || preference("auto_queen")) send(`${path}q`);
    else setPromoting(path);
  }

  function press(square: string) {
    const reaches = (path: string) => (onTurn ? isLegal(path) : castles.has(path));
    if (held && held !== square && (reaches(held + square) || !mayPick(square))) return put(held, square);
    cancel();
    if (square !== held && mayPick(square)) setPicked(square);
  }

  const paths = [...legalMoves, ...[...castles.keys()].filter(isLegal)];
  return {
    active,
    held,
    targets: new Set(paths.flatMap((move) => (held && move.startsWith(held) ? ends(move)[1] : []))),
    /** What to do with the chosen piece, while a promotion waits for one. */
    promote: asking ? (type: string) => send(asking + type) : null,
    mayPick,
    pick: setPicked,
    put,
    press,
    cancel,
  };
}

export type Hand = ReturnType<typeof useHand>;
