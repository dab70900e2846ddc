/** Asks where chapters come from: an empty board, pasted PGN or FEN, or a file. */

import { useState } from "preact/hooks";
import { encodings } from "../../archive/ImportForm";
import { allGames } from "../../games/catalogue";
import { t } from "../../text";
import { pgnFaultText } from "../../text/pgnFaults";
import { Choice, Form, Select } from "../../ui/forms";
import { type Chapter, ROOT } from "../analysis/tree";
import { type Imported, MAX_FILE_MIB, MAX_NAME, type Study } from "./api";

export type Source = "board" | "paste" | "file";

const SOURCES: Source[] = ["board", "paste", "file"];
const WARNINGS_SHOWN = 10;

interface Props {
  initial?: Source;
  /** Whether PGN, which names its own chapters, needs a name too. */
  namesAll?: boolean;
  onEmpty(name: string, chapter: Chapter): Promise<Study>;
  onPgn(name: string, pgn: Blob, encoding: string): Promise<Imported>;
  onDone(study: Study): unknown;
}

export function SourceForm({ initial = "board", namesAll, onEmpty, onPgn, onDone }: Props) {
  const [source, setSource] = useState(initial);
  const [file, setFile] = useState<File>();
  const [doubtful, setDoubtful] = useState<Imported>();
  const labels = { board: t("studies.board"), paste: t("studies.paste"), file: t("studies.file") };

  async function submit(field: (name: string) => string) {
    const empty = { name: "", game: field("game"), options: {}, tags: {}, nodes: [ROOT] };
    if (source === "board") return onDone(await onEmpty(field("name"), empty));
    const pgn = source === "file" && file ? file : new Blob([field("text")]);
    if (pgn.size > MAX_FILE_MIB * 2 ** 20) throw new Error(t("import.too_large", { size: MAX_FILE_MIB }));
    const imported = await onPgn(field("name"), pgn, field("encoding"));
    return imported.warnings.length ? setDoubtful(imported) : onDone(imported.study);
  }

  if (doubtful) {
    return (
      <Form key="warnings" submitLabel={t("studies.open")} onSubmit={async () => onDone(doubtful.study)}>
        <p>{t("studies.warnings", { count: doubtful.warnings.length })}</p>
        {doubtful.warnings.slice(0, WARNINGS_SHOWN).map((warning) => (
          <p class="notice">{pgnFaultText(warning)}</p>
        ))}
      </Form>
    );
  }
  return (
    <Form submitLabel={source === "board" ? t("studies.start") : t("import.import")} onSubmit={submit}>
      <Choice<Source>
        legend={t("studies.start_from")}
        values={SOURCES}
        chosen={source}
        label={(each) => labels[each]}
        onChoose={setSource}
      />
      {(namesAll || source === "board") && <NameField />}
      {source === "board" && (
        <Select
          label={t("studies.game")}
          name="game"
          options={Object.entries(allGames()).map(([name, { title }]) => [name, title])}
        />
      )}
      {source === "paste" && (
        <label class="field">
          {t("studies.pgn_or_fen")}
          <textarea class="study-paste" name="text" required spellcheck={false} autocapitalize="off" />
        </label>
      )}
      {source === "file" && (
        <>
          <label class="field">
            {t("import.file", { size: MAX_FILE_MIB })}
            <input
              class="study-file"
              type="file"
              required
              onChange={(event) => setFile(event.currentTarget.files?.[0])}
            />
          </label>
          <Select label={t("import.encoding")} name="encoding" options={encodings()} />
        </>
      )}
    </Form>
  );
}

export function NameField({ initial }: { initial?: string }) {
  return (
    <label class="field">
      {t("studies.name")}
      <input name="name" defaultValue={initial} maxLength={MAX_NAME} autocomplete="off" />
    </label>
  );
}
