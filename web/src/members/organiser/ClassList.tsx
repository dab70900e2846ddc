/** Takes a list of names, has the organiser check it, and says what came of it. */

import { useRef, useState } from "preact/hooks";
import { t } from "../../text";
import { Form } from "../../ui/forms";
import { Panel } from "../../ui/frames";
import type { Enrolment } from "./api";
import { ListPreview } from "./ListPreview";

export function ClassList({ onEnrolled }: { onEnrolled(enrolment: Enrolment): void }) {
  const names = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [list, setList] = useState<Blob>();
  const [made, setMade] = useState<number>();
  const [typed, setTyped] = useState("");

  async function show(field: (name: string) => string) {
    setMade(undefined);
    setTyped(field("names"));
    setList(picker.current?.files?.[0] ?? new Blob([field("names")]));
  }

  function enrolled(enrolment: Enrolment) {
    setMade(enrolment.cards.length);
    setTyped("");
    if (enrolment.refused.length === 0) setList(undefined);
    onEnrolled(enrolment);
  }

  // Only one list is sent, so starting on either clears the other.
  function clear(other: { value: string } | null) {
    if (other) other.value = "";
  }

  return (
    <Panel title={t("class_list.add_players")}>
      {list ? (
        <ListPreview list={list} onEnrolled={enrolled} onClose={() => setList(undefined)} />
      ) : (
        <Form submitLabel={t("class_list.show_the_names")} onSubmit={show}>
          <label class="field">
            {t("class_list.type_names")}
            <textarea
              ref={names}
              name="names"
              rows={6}
              defaultValue={typed}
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
      )}
      <p role="status">{made !== undefined && t("class_list.made", { count: made })}</p>
    </Panel>
  );
}
