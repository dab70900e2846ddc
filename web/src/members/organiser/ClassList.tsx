/** Takes a list of names, has it checked, and says what came of it. */

import { useRef, useState } from "preact/hooks";
import { t } from "../../text";
import { Form, Select } from "../../ui/forms";
import { Panel } from "../../ui/frames";
import type { Enrolment } from "./api";
import { optionsOf, useDesk } from "./desk";
import { ListPreview } from "./ListPreview";

export function ClassList({ onEnrolled }: { onEnrolled(enrolment: Enrolment): void }) {
  const { me, groups } = useDesk();
  const names = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [list, setList] = useState<Blob>();
  const [made, setMade] = useState<number>();
  const [typed, setTyped] = useState("");
  const [group, setGroup] = useState("");
  const noGroup: [string, string][] = me.organiser ? [["", t("groups.none")]] : [];

  async function show(field: (name: string) => string) {
    setMade(undefined);
    setTyped(field("names"));
    setGroup(field("group"));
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
        <ListPreview list={list} group={group} onEnrolled={enrolled} onClose={() => setList(undefined)} />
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
          {groups.length > 0 && (
            <Select
              label={t("groups.put_them_in")}
              name="group"
              options={[...noGroup, ...optionsOf(groups)]}
              initial={group}
            />
          )}
        </Form>
      )}
      <p role="status">{made !== undefined && t("class_list.made", { count: made })}</p>
    </Panel>
  );
}
