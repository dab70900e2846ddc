/** A group's shared board, on a pupil's screen or a projector. It never says who gave which answer. */

import "./shared.css";
import { useState } from "preact/hooks";
import { gameNamed, seatName } from "../../games/catalogue";
import { MoveText } from "../../games/MoveText";
import { refusalText, sentences, t } from "../../text";
import { isolate } from "../../text/format";
import { useWakeLock } from "../../tournaments/wall/useWakeLock";
import { Alert, ErrorPage } from "../../ui/errors";
import { PlainBoard } from "../PlainBoard";
import { type BoardView, type Question, sendAnswer } from "./api";
import { Tally } from "./Tally";
import { useSharedBoard } from "./useSharedBoard";

/** Of a revealed tally, so many answers are drawn on the board. */
const DRAWN_ANSWERS = 3;

export function FollowPage({ group }: { group: string }) {
  const { board, dropped, refusal } = useSharedBoard(group);
  useWakeLock();
  if (refusal) {
    const why = refusal.code === "not_found" ? t("shared.not_your_group") : refusalText(refusal);
    return <ErrorPage title={t("shared.board")}>{why}</ErrorPage>;
  }
  if (board === null) return <ErrorPage title={t("shared.board")}>{t("shared.nobody_leads")}</ErrorPage>;
  return board ? <Following group={group} board={board} dropped={dropped} /> : null;
}

function Following({ group, board, dropped }: { group: string; board: BoardView; dropped?: boolean }) {
  const { scene, question } = board;
  const { position } = scene;
  const game = gameNamed(scene.game);
  const { sending, error, answer } = useAnswering(group, board);
  const [dock, setDock] = useState<HTMLElement | null>(null);
  const given = question?.answer?.move;
  const pointedOut =
    question?.tally?.slice(0, DRAWN_ANSWERS).map(({ move }) => move) ??
    (given && !question.pupil ? [given] : []);
  const marks = [...scene.marks, ...pointedOut.flatMap((move) => game.moveMark?.(move, position.view) ?? [])];
  const isProjector = new URLSearchParams(location.search).has("projector");

  return (
    <div class={isProjector ? "follow-page projector" : "follow-page"}>
      <div class="follow-board">
        <PlainBoard
          key={JSON.stringify([scene.game, scene.options])}
          game={scene.game}
          position={position}
          viewpoint={scene.viewpoint}
          marks={marks}
          legalMoves={question?.may_answer && !sending ? position.legal_moves : undefined}
          pendingMove={sending ?? (question?.pupil ? given : null)}
          onMove={answer}
          dock={dock}
        />
      </div>
      <div class="follow-side">
        <div ref={setDock} class="follow-dock" />
        <div class={question?.may_answer ? "follow-call mine" : "follow-call"} role="status">
          {dropped ? t("shared.reconnecting") : question && <MoveText text={callOf(question)} />}
        </div>
        <Alert message={error} />
        <h1>{t("shared.leads", { name: isolate(board.leader.name) })}</h1>
        <p aria-live="polite">
          <MoveText
            text={sentences(
              position.notation && t("shared.last_move", { move: position.notation }),
              position.outcome
                ? t("shared.over")
                : t("shared.to_move", { side: seatName(game, position.turn) }),
            )}
          />
        </p>
        {question && !question.pupil && (
          <p class="muted">{t("shared.answered", { count: question.answered })}</p>
        )}
        {question?.tally && <Tally votes={question.tally} />}
      </div>
    </div>
  );
}

function callOf({ pupil, may_answer, answer, tally }: Question): string {
  if (pupil)
    return may_answer ? t("shared.your_move") : t("shared.has_the_move", { name: isolate(pupil.name) });
  if (!answer) return tally ? "" : t("shared.what_would_you_play");
  return sentences(t("shared.you_answered", { move: answer.notation }), may_answer && t("shared.may_change"));
}

/** A move on its way, or its refusal, belongs to one question and goes with it. */
function useAnswering(group: string, { id, question }: BoardView) {
  const about = `${id} ${question?.number}`;
  const [state, setState] = useState<{ about?: string; sending?: string; error?: string }>({});

  async function answer(move: string) {
    if (!question) return;
    setState({ about, sending: move });
    const error = await sendAnswer(group, id, question.number, move).then(
      () => undefined,
      ({ message }: Error) => message,
    );
    setState((now) => (now.about === about ? { about, error } : now));
  }

  const { sending, error } = state.about === about ? state : ({} as typeof state);
  return { sending, error, answer };
}
