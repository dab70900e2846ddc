/** The names of a class list, to tick, correct and make accounts for. */

import { useId, useLayoutEffect, useState } from "preact/hooks";
import { refusalText, t } from "../../text";
import { isolate } from "../../text/format";
import { Form } from "../../ui/forms";
import { type Enrolment, enrol, type Preview } from "./api";
import { useLeaveWarning } from "./Cards";

interface Entry {
  line: number;
  name: string;
  group: string;
  ticked: boolean;
  refusal?: Enrolment["refused"][number];
}

/** A name that is taken or misspelt stays ticked, so that it is either corrected or reported. */
function entriesOf({ rows, groups, refused }: Preview): Entry[] {
  return rows.map((row, at) => {
    const refusal = refused.find(({ line }) => line === row.line);
    return {
      ...row,
      group: groups[at] ?? "",
      refusal,
      ticked: row.name !== "" && refusal?.key !== "list_odd_row",
    };
  });
}

export function ListedNames({
  preview,
  group,
  onEnrolled,
}: {
  preview: Preview;
  group: string;
  onEnrolled(enrolment: Enrolment): void;
}) {
  const [entries, setEntries] = useState<Entry[]>([]);
  const [working, setWorking] = useState(false);
  useLayoutEffect(() => setEntries(entriesOf(preview)), [preview]);
  useLeaveWarning(working);

  async function submit() {
    const sent = entries.filter(({ ticked, name }) => ticked && name.trim());
    if (sent.length === 0) throw new Error(t("class_list.none_ticked"));
    setWorking(true);
    const enrolment = await enrol(sent, group).finally(() => setWorking(false));
    setEntries(enrolment.refused.map((refusal) => ({ ...(sent[refusal.line - 1] as Entry), refusal })));
    onEnrolled(enrolment);
  }

  const replace = (entry: Entry) =>
    setEntries((all) => all.map((old) => (old.line === entry.line ? entry : old)));
  return (
    <Form submitLabel={t("class_list.make_accounts")} reusable onSubmit={submit}>
      <fieldset class="field listed-names" disabled={working} aria-label={t("class_list.names")}>
        {entries.map((entry) => (
          <ListedName key={entry.line} entry={entry} onChange={replace} />
        ))}
      </fieldset>
      <p class="muted small" role="status">
        {working
          ? t("class_list.making_the_accounts")
          : t("class_list.ticked", {
              count: entries.filter(({ ticked }) => ticked).length,
              faults: entries.filter(({ ticked, refusal }) => ticked && refusal).length,
            })}
      </p>
    </Form>
  );
}

function ListedName({ entry, onChange }: { entry: Entry; onChange(entry: Entry): void }) {
  const { line, name, group, ticked, refusal } = entry;
  const why = useId();
  const stillRefused = refusal?.key === "list_odd_row" ? undefined : refusal;
  // Each has a default, since the form is reset after use and the refused names must stay.
  return (
    <div>
      <label class="switch">
        <input
          type="checkbox"
          aria-label={t("class_list.include_line", { line })}
          checked={ticked}
          defaultChecked={ticked}
          onChange={() => onChange({ ...entry, ticked: !ticked, refusal: stillRefused })}
        />
      </label>
      <div class="field">
        <input
          aria-label={t("class_list.name_on_line", { line })}
          aria-describedby={refusal && why}
          value={name}
          defaultValue={name}
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => onChange({ line, group, name: event.currentTarget.value, ticked: true })}
        />
        {group && <span class="muted small">{t("groups.joins", { name: isolate(group) })}</span>}
        {refusal && <p id={why}>{refusalText(refusal)}</p>}
      </div>
    </div>
  );
}
