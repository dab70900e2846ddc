/** Imports a PGN file, and reports on it as it goes. */

import { useState } from "preact/hooks";
import { tablePath } from "../links";
import { rich, sentences, t } from "../text";
import { pgnFaultText } from "../text/pgnFaults";
import { Pager } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { Select } from "../ui/forms";
import { importPgn, MAX_IMPORT_MIB, MAX_UNPACKED_MIB, type Remark, type Totals } from "./api";

const REMARKS_A_PAGE = 10;
export const encodings = (): [string, string][] => [
  ["", t("import.western")],
  ["cp1250", t("import.central_european")],
  ["cp1251", t("import.cyrillic")],
  ["utf-16", t("import.utf_16")],
];

interface Job {
  bytes: number;
  remarks: Remark[];
  totals?: Totals;
  ended?: boolean;
  error?: string;
}

export function ImportForm({ onImported }: { onImported(): void }) {
  const [job, setJob] = useState<Job>();
  const busy = job && !job.ended;
  const update = (change: Partial<Job>) => setJob((job) => job && { ...job, ...change });

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    const form = new FormData(event.target as HTMLFormElement);
    const file = form.get("file") as File;
    const remarks: Remark[] = [];
    setJob({ bytes: file.size, remarks });
    await importPgn(
      file,
      form.get("encoding") as string,
      (totals) => update({ totals }),
      (remark) => remarks.push(remark),
    ).catch((error: Error) => update({ error: error.message }));
    update({ ended: true });
    onImported();
  }

  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        {t("import.file", { size: MAX_IMPORT_MIB })}
        <input type="file" name="file" required />
      </label>
      <p class="muted small">{t("import.compressed", { size: MAX_UNPACKED_MIB })}</p>
      <Select label={t("import.encoding")} name="encoding" options={encodings()} />
      <button type="submit" class="button primary" aria-disabled={busy}>
        {busy ? t("import.importing") : t("import.import")}
      </button>
      {busy && <Progress job={job} />}
      <p role="status">{job?.ended && job.totals && inWords(job.totals)}</p>
      {job?.ended && <Report job={job} />}
    </form>
  );
}

function inWords({ imported, duplicates, refused }: Totals): string {
  return t("import.totals", { imported, duplicates, refused });
}

function Progress({ job: { bytes, totals } }: { job: Job }) {
  return (
    <>
      <progress aria-label={t("import.import")} max={bytes} value={totals?.read_bytes} />
      <p class="muted small">
        {sentences(totals ? inWords(totals) : t("import.sending_the_file"), t("import.keep_this_page_open"))}
      </p>
    </>
  );
}

function Report({ job: { totals, remarks, error } }: { job: Job }) {
  const [page, setPage] = useState(1);
  const end = page * REMARKS_A_PAGE;
  const onlyId = totals && totals.imported + totals.duplicates === 1 && totals.last_id;
  return (
    <>
      <Alert message={error} />
      {onlyId && <a href={tablePath(onlyId)}>{t("import.open_the_game")}</a>}
      {remarks.length > 0 && (
        <ul class="import-report small" aria-label={t("import.report")}>
          {remarks.slice(end - REMARKS_A_PAGE, end).map((remark) => (
            <li>
              {rich(remark.type === "refused" ? "import.game_refused" : "import.game_has_slip", {
                game: remark.game,
                why: pgnFaultText(remark.message),
              })}
            </li>
          ))}
        </ul>
      )}
      <Pager
        label={t("import.pages_of_the_report")}
        page={page}
        more={remarks.length > end}
        onTurn={setPage}
      />
    </>
  );
}
