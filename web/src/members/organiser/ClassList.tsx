/** Makes accounts from a list of names. */

import { useRef, useState } from "preact/hooks";
import { refusalText, rich, t } from "../../text";
import { Form } from "../../ui/forms";
import { Panel } from "../../ui/frames";
import { type Enrolment, enrol } from "./api";
import { useLeaveWarning } from "./Cards";

export function ClassList({ onEnrolled }: { onEnrolled(enrolment: Enrolment): void }) {
  const names = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [working, setWorking] = useState(false);
  const [outcome, setOutcome] = useState<Enrolment>();
  useLeaveWarning(working);

  async function submit(field: (name: string) => string) {
    setOutcome(undefined);
    setWorking(true);
    const list = picker.current?.files?.[0] ?? new Blob([field("names")]);
    const enrolment = await enrol(list).finally(() => setWorking(false));
    setOutcome(enrolment);
    onEnrolled(enrolment);
  }

  // Only one list is sent, so starting on either clears the other.
  function clear(other: { value: string } | null) {
    if (other) other.value = "";
  }

  return (
    <Panel title={t("class_list.add_players")}>
      <Form submitLabel={t("class_list.make_accounts")} reusable onSubmit={submit}>
        <label class="field">
          {t("class_list.type_names")}
          <textarea
            ref={names}
            name="names"
            rows={6}
            spellcheck={false}
            placeholder={t("class_list.example")}
            onInput={() => clear(picker.current)}
          />
        </label>
        <label class="field">
          {t("class_list.choose_file")}
          <input ref={picker} type="file" onChange={() => clear(names.current)} />
        </label>
      </Form>
      <div role="status" class="stack">
        {working && t("class_list.making_the_accounts")}
        {outcome && t("class_list.made", { count: outcome.cards.length })}
        {outcome && outcome.refused.length > 0 && <Refused rows={outcome.refused} />}
      </div>
    </Panel>
  );
}

function Refused({ rows }: { rows: Enrolment["refused"] }) {
  return (
    <div class="refused alert">
      <strong>{t("class_list.refused", { count: rows.length })}</strong>
      <ul>
        {rows.map(({ line, name, ...refusal }) => (
          <li key={line}>
            {name
              ? rich("class_list.refused_name", { line, name: <bdi>{name}</bdi>, why: refusalText(refusal) })
              : t("class_list.refused_line", { line, why: refusalText(refusal) })}
          </li>
        ))}
      </ul>
    </div>
  );
}
