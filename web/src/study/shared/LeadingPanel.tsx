/** A teacher's controls for the group's shared board. */

import "./shared.css";
import { MoveText } from "../../games/MoveText";
import { followPath } from "../../links";
import { t } from "../../text";
import { isolate } from "../../text/format";
import { Alert } from "../../ui/errors";
import type { BoardView, Question, Votes } from "./api";
import { Tally } from "./Tally";
import type { Leading } from "./useLeading";

type Pupils = NonNullable<BoardView["pupils"]>;

export function LeadingPanel({ leading }: { leading: Leading }) {
  const { group, board, isLeading, question } = leading;
  if (!group || board === undefined) return null;
  const pupils = board?.pupils ?? [];
  const following = pupils.filter((pupil) => pupil.following).length;
  return (
    <section class={board ? "leading card" : "leading"} aria-label={t("shared.board")}>
      {board && (
        <p class="small" role="status">
          {leading.dropped
            ? t("shared.reconnecting")
            : isLeading
              ? t("shared.following", { following, size: pupils.length })
              : t("shared.led_elsewhere", { name: isolate(board.leader.name) })}
        </p>
      )}
      <Alert message={leading.error} />
      {question && <Asking leading={leading} question={question} pupils={pupils} />}
      {isLeading && !question && board?.scene.position.outcome === null && (
        <Button primary label={t("shared.ask_everyone")} onClick={() => leading.ask(null)} />
      )}
      {isLeading && <Register leading={leading} pupils={pupils} />}
      <div class="buttons">
        {isLeading ? (
          <a class="button" href={`${followPath(group)}?projector`} target="_blank" rel="noopener">
            {t("shared.projector")}
          </a>
        ) : (
          <Button primary label={board ? t("shared.take_over") : t("shared.lead")} onClick={leading.start} />
        )}
        {board && <Button label={t("shared.stop")} onClick={leading.stop} />}
      </div>
    </section>
  );
}

function Asking({ leading, question, pupils }: { leading: Leading; question: Question; pupils: Pupils }) {
  const { pupil, answered, tally } = question;
  return (
    <>
      <p role="status">
        <strong>
          {pupil
            ? t("shared.has_the_move", { name: isolate(pupil.name) })
            : t("shared.answered", { count: answered })}
        </strong>
      </p>
      <div class="buttons">
        {!pupil && !tally && <Button primary label={t("shared.reveal")} onClick={leading.reveal} />}
        <Button label={pupil ? t("shared.take_back") : t("shared.end_question")} onClick={leading.withdraw} />
      </div>
      {/* It grows as answers come, so it goes below the buttons. */}
      {!pupil && <Tally votes={votesOf(pupils)} onPlay={leading.play} />}
    </>
  );
}

/** It starts folded, since a teacher's own screen is often the one on the wall. */
function Register({ leading, pupils }: { leading: Leading; pupils: Pupils }) {
  const isOver = leading.board?.scene.position.outcome !== null;
  return (
    <details>
      <summary>{t("shared.pupils")}</summary>
      <ul class="followers">
        {pupils.map(({ player, following, answer }) => (
          <li key={player.id}>
            <bdi class="clipped">{player.name}</bdi>
            {answer ? (
              <strong>
                <MoveText text={answer.notation} />
              </strong>
            ) : (
              !following && <span class="muted">{t("shared.away")}</span>
            )}
            <button
              type="button"
              class="button"
              aria-label={t("shared.hand_to", { name: player.name })}
              disabled={isOver}
              onClick={() => leading.ask(player.id)}
            >
              {t("shared.hand")}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Button({ label, primary, onClick }: { label: string; primary?: boolean; onClick(): void }) {
  return (
    <button type="button" class={primary ? "button primary" : "button"} onClick={onClick}>
      {label}
    </button>
  );
}

function votesOf(pupils: Pupils): Votes[] {
  const votes = new Map<string, Votes>();
  for (const { answer } of pupils) {
    if (answer) votes.set(answer.move, { ...answer, count: (votes.get(answer.move)?.count ?? 0) + 1 });
  }
  return [...votes.values()].sort((one, other) => other.count - one.count);
}
