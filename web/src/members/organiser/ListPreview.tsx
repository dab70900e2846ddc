/** Shows how a class list was read, and lets its sender choose its encoding and columns. */

import { useEffect, useId, useRef, useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import { refusalText, t } from "../../text";
import { Alert } from "../../ui/errors";
import { Switch } from "../../ui/forms";
import { type Enrolment, type Preview, previewList } from "./api";
import { useDesk } from "./desk";
import { ListedNames } from "./ListedNames";

// not-text: the names of encodings
const ENCODINGS = `utf-8 utf-16 windows-1252 mac-roman windows-1250 windows-1251 windows-1253 windows-1254
  windows-1255 windows-1256 windows-1257 windows-1258 cp850 cp874 cp932 cp949 gb18030 big5`.split(/\s+/);

interface ListPreviewProps {
  list: Blob;
  /** The id of a group for all to join, or empty. */
  group: string;
  onEnrolled(enrolment: Enrolment): void;
  onClose(): void;
}

export function ListPreview({ list, group, onEnrolled, onClose }: ListPreviewProps) {
  const { me } = useDesk();
  const [encoding, setEncoding] = useState("");
  const [columns, setColumns] = useState<number[]>();
  const [groupColumn, setGroupColumn] = useState("");
  const [enrolled, setEnrolled] = useState(false);
  const { value, error } = useFetched(
    () => previewList(list, group, { columns: columns ?? [], encoding, groupColumn }),
    [columns, encoding, groupColumn],
  );
  const preview = error ? undefined : value;
  const chosen = columns ?? preview?.name_columns ?? [];
  const mayBeMisread =
    list instanceof File && (error || encoding || preview?.encoding.startsWith("utf") === false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <div class="list-preview stack">
      <h3 ref={heading} tabIndex={-1}>
        {enrolled ? t("class_list.left_over") : t("class_list.check_the_names")}
      </h3>
      <Alert message={error} />
      {!enrolled && (
        <>
          {preview?.warnings.map((warning) => (
            <p class="notice">{refusalText(warning)}</p>
          ))}
          {mayBeMisread && <Encoding chosen={encoding || preview?.encoding} onChoose={setEncoding} />}
          {value && value.columns.length > 1 && (
            <Columns columns={value.columns} chosen={chosen} onChoose={setColumns} />
          )}
          {me.organiser && value && value.columns.length > 1 && (
            <GroupColumn columns={value.columns} chosen={groupColumn} onChoose={setGroupColumn} />
          )}
        </>
      )}
      {preview && chosen.length > 0 && (
        <ListedNames
          preview={preview}
          group={group}
          onEnrolled={(enrolment) => {
            setEnrolled(true);
            onEnrolled(enrolment);
          }}
        />
      )}
      <button type="button" class="button" onClick={onClose}>
        {enrolled ? t("class_list.done") : t("class_list.back")}
      </button>
    </div>
  );
}

function Encoding({ chosen, onChoose }: { chosen?: string; onChoose(encoding: string): void }) {
  return (
    <label class="field">
      {t("class_list.encoding")}
      <select value={chosen ?? ""} onChange={(event) => onChoose(event.currentTarget.value)}>
        {ENCODINGS.map((name) => (
          <option value={name}>{t("class_list.encoding_name", { name, code: name.replace("-", "") })}</option>
        ))}
      </select>
    </label>
  );
}

function columnName({ heading, sample }: Preview["columns"][number], number: number): string {
  return heading
    ? t("class_list.headed_column", { heading, sample })
    : t("class_list.numbered_column", { number, sample });
}

interface GroupColumnProps {
  columns: Preview["columns"];
  chosen: string;
  onChoose(column: string): void;
}

function GroupColumn({ columns, chosen, onChoose }: GroupColumnProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t("groups.from_column")}</label>
      <select id={id} value={chosen} onChange={(event) => onChoose(event.currentTarget.value)}>
        <option value="">{t("groups.from_no_column")}</option>
        {columns.map(
          (column, at) => column.sample && <option value={at + 1}>{columnName(column, at + 1)}</option>,
        )}
      </select>
    </div>
  );
}

interface ColumnsProps {
  columns: Preview["columns"];
  chosen: number[];
  onChoose(columns: number[]): void;
}

/** The columns are joined in the order in which they are ticked. */
function Columns({ columns, chosen, onChoose }: ColumnsProps) {
  return (
    <fieldset class="field">
      <legend>{t("class_list.which_columns")}</legend>
      <div class="columns">
        {columns.map(({ heading, sample }, index) => {
          const number = index + 1;
          const others = chosen.filter((each) => each !== number);
          return (
            sample && (
              <Switch
                label={columnName({ heading, sample }, number)}
                on={chosen.includes(number)}
                onChange={(on) => onChoose(on ? [...others, number] : others)}
              />
            )
          );
        })}
      </div>
    </fieldset>
  );
}
