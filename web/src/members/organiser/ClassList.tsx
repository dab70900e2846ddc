/** Makes accounts from a list of names. */

import { useRef, useState } from "preact/hooks";
import { count } from "../../live/words";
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
    <Panel title="Add players">
      <Form submitLabel="Make accounts" reusable onSubmit={submit}>
        <label class="field">
          Type names, one on each line, or paste them from a spreadsheet
          <textarea
            ref={names}
            name="names"
            rows={6}
            spellcheck={false}
            placeholder={"Ada Lovelace\nAlan Turing"}
            onInput={() => clear(picker.current)}
          />
        </label>
        <label class="field">
          Or choose a class list saved as CSV
          <input ref={picker} type="file" onChange={() => clear(names.current)} />
        </label>
      </Form>
      <div role="status" class="stack">
        {working && "Making the accounts…"}
        {outcome && `Made ${count(outcome.cards.length, "account")}.`}
        {Boolean(outcome?.cards.length) && " The cards are below."}
        {outcome && outcome.refused.length > 0 && <Refused rows={outcome.refused} />}
      </div>
    </Panel>
  );
}

function Refused({ rows }: { rows: Enrolment["refused"] }) {
  return (
    <div class="refused alert">
      <strong>No account was made for {count(rows.length, "row")}:</strong>
      <ul>
        {rows.map(({ line, name, message }) => (
          <li key={line}>
            Line {line}
            {name && ", "}
            <bdi>{name}</bdi>: {message}
          </li>
        ))}
      </ul>
    </div>
  );
}
