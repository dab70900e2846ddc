/** Imports a PGN file, and reports on it as it goes. */

import { useState } from "preact/hooks";
import { tablePath } from "../links";
import { count } from "../live/words";
import { Pager } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { Select } from "../ui/forms";
import { importPgn, MAX_IMPORT_MIB, type Remark, type Totals } from "./api";

const REMARKS_A_PAGE = 10;
const ENCODINGS: [string, string][] = [
  ["", "UTF-8 or Western European"],
  ["cp1250", "Central European"],
  ["cp1251", "Cyrillic"],
  ["utf-16", "UTF-16"],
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
        PGN file, up to {MAX_IMPORT_MIB} MiB
        <input type="file" name="file" required />
      </label>
      <Select label="Encoding" name="encoding" options={ENCODINGS} />
      <button type="submit" class="button primary" aria-disabled={busy}>
        {busy ? "Importing…" : "Import"}
      </button>
      {busy && <Progress job={job} />}
      <p role="status">{job?.ended && job.totals && inWords(job.totals)}</p>
      {job?.ended && <Report job={job} />}
    </form>
  );
}

function inWords({ imported, duplicates, refused }: Totals): string {
  return `${count(imported, "game")} imported, ${duplicates} already here, ${refused} refused.`;
}

function Progress({ job: { bytes, totals } }: { job: Job }) {
  return (
    <>
      <progress aria-label="Import" max={bytes} value={totals?.read_bytes} />
      <p class="muted small">{totals ? inWords(totals) : "Sending the file…"} Keep this page open.</p>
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
      {onlyId && <a href={tablePath(onlyId)}>Open the game</a>}
      {remarks.length > 0 && (
        <ul class="import-report small" aria-label="Report">
          {remarks.slice(end - REMARKS_A_PAGE, end).map(({ type, game, message }) => (
            <li>
              <strong>
                Game {game} {type === "refused" ? "was refused" : "has a slip"}:
              </strong>{" "}
              {message}
            </li>
          ))}
        </ul>
      )}
      <Pager of="the report" page={page} more={remarks.length > end} onTurn={setPage} />
    </>
  );
}
