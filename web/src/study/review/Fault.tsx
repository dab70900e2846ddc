/** Says what was wrong with a move, and offers the better one or another try. */

import { useFetched } from "../../api/http";
import { MoveText } from "../../games/MoveText";
import { facts, lookUp, t } from "../../text";
import { Alert } from "../../ui/errors";
import type { Chapter } from "../analysis/tree";
import { fetchPosition } from "../positions";
import type { Judgement, ReviewedMove } from "./api";
import type { SecondLook } from "./useSecondLook";

/** Where no reason is certain it claims none. */
export function whyItWasWrong({ reason }: ReviewedMove): string {
  return reason ? (lookUp(`reason.${reason.key}`, reason.params) ?? reason.text) : t("review.no_reason");
}

interface Props {
  chapter: Chapter;
  fault: ReviewedMove;
  written: string;
  look: SecondLook;
  onNext?(): void;
}

export function Fault({ chapter, fault, written, look: second, onNext }: Props) {
  const { look, setLook } = second;
  const judgement = fault.judgement as Judgement;
  const isTrying = look.mode === "trying";
  const isSolved = isTrying && (look.verdict === "best" || look.verdict === "good");
  const stage = isTrying && (look.verdict ?? (look.tried ? "checking" : "find"));
  const words = stage ? t(`review.try.${stage}`) : whyItWasWrong(fault);
  return (
    <div class="fault stack">
      <div role="status">
        <strong class={judgement}>
          <MoveText text={facts(written, t(`review.judged.${judgement}`))} />
        </strong>
        <p class={isSolved ? "solved" : undefined}>
          <MoveText text={words} />
        </p>
      </div>
      <div class="buttons">
        <button
          type="button"
          class={isTrying ? "button" : "button primary"}
          onClick={() => setLook({ mode: "trying" })}
        >
          {t("analysis.retry")}
        </button>
        <button
          type="button"
          class="button"
          aria-pressed={look.mode === "better"}
          onClick={() =>
            setLook(look.mode === "better" ? { mode: "played", step: 1 } : { mode: "better", step: 0 })
          }
        >
          {t("review.better")}
        </button>
        {onNext && (
          <button type="button" class={isSolved ? "button primary" : "button"} onClick={onNext}>
            {t("review.next")}
          </button>
        )}
      </div>
      {isTrying ? (
        <Alert message={look.error} />
      ) : (
        <Line
          key={[...second.before, ...second.line].join()}
          chapter={chapter}
          label={t(`review.line.${look.mode}`)}
          look={second}
          step={look.step}
          onStep={(step) => setLook({ mode: look.mode, step })}
        />
      )}
    </div>
  );
}

interface LineProps extends Pick<Props, "chapter" | "look"> {
  label: string;
  step: number;
  onStep(step: number): void;
}

function Line({ chapter: { game, options }, look: { before, line }, label, step, onStep }: LineProps) {
  const after = (count: number) =>
    fetchPosition(game, options, [...before, ...line.slice(0, count)], line.slice(count));
  const { value: positions } = useFetched(() => Promise.all(line.map((_, index) => after(index + 1))), []);
  return (
    <nav class="review-line" aria-label={label}>
      <span class="muted small">{label}</span>
      <div>
        {positions?.map(({ notation }, index) => (
          <button
            key={index}
            type="button"
            aria-current={step === index + 1}
            onClick={() => onStep(index + 1)}
          >
            <MoveText text={notation} />
          </button>
        ))}
      </div>
    </nav>
  );
}
