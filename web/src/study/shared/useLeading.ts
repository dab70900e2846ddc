/** Keeps a group's shared board in step with the teacher's own, and brings back the pupils' moves. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Options } from "../../api/types";
import type { Mark } from "../../games/game";
import { type Change, changeBoard, startBoard, stopBoard } from "./api";
import { useSharedBoard } from "./useSharedBoard";

const RETRY_AFTER_MS = 1500;

interface Props {
  /** The id of a group that the visitor may teach. With none, nothing is asked of the server. */
  group: string | null;
  chapter: { game: string; options: Options };
  moves: string[];
  marks: Mark[];
  viewpoint: number;
  /** Plays a move at the end of `moves`. */
  onPupilMove(move: string): void;
}

interface Asked {
  number: number;
  pupil: string | null;
  revealed: boolean;
  /** The line that it is about. */
  at: string;
}

export function useLeading({
  group,
  chapter: { game, options },
  moves,
  marks,
  viewpoint,
  onPupilMove,
}: Props) {
  const { board, dropped } = useSharedBoard(group);
  const [started, setStarted] = useState<string>();
  const [asked, setAsked] = useState<Asked | null>(null);
  const [failure, setFailure] = useState<string>();
  const questions = useRef(0);
  const isLeading = started !== undefined && board?.id === started;
  const scene = { game, options, moves, marks, viewpoint };
  const line = JSON.stringify([game, options, moves]);
  const sendingError = useSending(group, isLeading ? started : undefined, scene, asked, asked?.at === line);

  const here = isLeading && asked?.at === line ? asked : null;
  const question = here && board?.question?.number === here.number ? board.question : null;
  const handedMove = question && board?.pupils?.find(({ player }) => player.id === here?.pupil)?.answer?.move;
  useLayoutEffect(() => {
    if (!handedMove) return;
    setAsked(null);
    onPupilMove(handedMove);
  }, [handedMove]);

  function attempt(action: Promise<unknown>) {
    setFailure(undefined);
    action.catch((error: Error) => setFailure(error.message));
  }

  async function start(group: string) {
    const { id } = await startBoard(group, { ...scene, take_over: Boolean(board) });
    setAsked(null);
    setStarted(id);
  }

  return {
    group,
    board,
    isLeading,
    dropped,
    /** The one about the position on the teacher's board. */
    question,
    error: failure ?? sendingError,
    start: () => group && attempt(start(group)),
    stop: () => group && board && attempt(stopBoard(group, board.id)),
    /** Hands the move to a pupil, or with null asks everyone. */
    ask: (pupil: string | null) =>
      setAsked({ number: ++questions.current, pupil, revealed: false, at: line }),
    reveal: () => setAsked(asked && { ...asked, revealed: true }),
    withdraw: () => setAsked(null),
    play: onPupilMove,
  };
}

export type Leading = ReturnType<typeof useLeading>;

/** Sends the latest state, one request at a time, until the server has it. Returns why it has not. */
function useSending(
  group: string | null,
  id: string | undefined,
  scene: Omit<Change, "step" | "question">,
  asked: Asked | null,
  isAskedHere: boolean,
): string | undefined {
  const step = useRef(0);
  const [state, setState] = useState<{ busy?: boolean; sent?: string; number?: number; error?: string }>({});
  // The server ties a new question to the scene that comes with it.
  const isDue = asked && (isAskedHere || asked.number === state.number);
  const question = isDue ? { number: asked.number, pupil: asked.pupil, revealed: asked.revealed } : null;
  const wanted = JSON.stringify([id, scene, question]);

  useLayoutEffect(() => {
    if (!group || !id || state.busy || state.sent === wanted) return;
    setState({ ...state, busy: true });
    changeBoard(group, id, { ...scene, question, step: ++step.current }).then(
      () => setState({ sent: wanted, number: question?.number }),
      ({ message }: Error) => {
        const failed = { number: state.number, error: message };
        setState({ ...failed, busy: true });
        setTimeout(() => setState(failed), RETRY_AFTER_MS);
      },
    );
  }, [wanted, state]);
  return id && state.error;
}
