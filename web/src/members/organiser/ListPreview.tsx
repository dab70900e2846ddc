/** Shows how a class list was read, and lets the organiser choose its encoding and columns. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import { refusalText, t } from "../../text";
import { Alert } from "../../ui/errors";
import { Switch } from "../../ui/forms";
import { type Enrolment, type Preview, previewList } from "./api";
import { ListedNames } from "./ListedNames";

// not-text: the names of encodings
const ENCODINGS = `utf-8 utf-16 windows-1252 mac-roman windows-1250 windows-1251 windows-1253 windows-1254
  windows-1255 windows-1256 windows-1257 windows-1258 cp850 cp874 cp932 cp949 gb18030 big5`.split(/\s+/);

interface ListPreviewProps {
  list: Blob;
  onEnrolled(enrolment: Enrolment): void;
  onClose(): void;
}

export function ListPreview({ list, onEnrolled, onClose }: ListPreviewProps) {
  const [encoding, setEncoding] = useState("");
  const [columns, setColumns] = useState<number[]>();
  const [enrolled, setEnrolled] = useState(false);
  const { value, error } = useFetched(() => previewList(list, columns ?? [], encoding), [columns, encoding]);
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
        </>
      )}
      {preview && chosen.length > 0 && (
        <ListedNames
          preview={preview}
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
                label={
                  heading
                    ? t("class_list.headed_column", { heading, sample })
                    : t("class_list.numbered_column", { number, sample })
                }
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
