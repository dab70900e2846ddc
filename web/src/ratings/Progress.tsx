/** For a group's staff: how each pupil has done over a period. */

import "./progress.css";
import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { PlayerName } from "../members/players";
import { t } from "../text";
import { formatDay, formatNumber, formatSigned } from "../text/format";
import { Alert } from "../ui/errors";
import { Panel } from "../ui/frames";
import { fetchProgress, type ProgressChoice, type PupilProgress, progressCsvPath } from "./api";
import { EnteredResults } from "./EnteredResults";
import { ResultForm, StartingRatingForm } from "./progressForms";
import { poolNames, RatingFigure } from "./ratings";

const COUNTS = ["games", "won", "drawn", "lost"] as const;

export function Progress({ groupId }: { groupId: string }) {
  const [choice, setChoice] = useState<ProgressChoice>({ pool: "", since: "", until: "" });
  const [form, setForm] = useState<"result" | "mistake" | "rating">();
  const [saves, setSaves] = useState(0);
  const { value, error } = useFetched(() => fetchProgress(groupId, choice), [groupId, choice, saves]);
  if (!value) return <Alert message={error} />;

  const pool = choice.pool || value.pool;
  const choose = (name: keyof ProgressChoice) => (event: { currentTarget: { value: string } }) =>
    setChoice({ ...choice, [name]: event.currentTarget.value });
  const formProps = {
    groupId,
    pool,
    pupils: value.pupils.map(({ player }) => player),
    onSaved: () => setSaves((saves) => saves + 1),
    onClose: () => setForm(undefined),
  };

  return (
    <Panel title={t("progress.progress")}>
      <div class="progress-choices">
        <label class="field">
          {t("progress.rating")}
          <select value={pool} onChange={choose("pool")}>
            {Object.entries(poolNames()).map(([pool, name]) => (
              <option value={pool}>{name}</option>
            ))}
          </select>
        </label>
        <label class="field">
          {t("progress.from")}
          <input type="date" value={choice.since} max={choice.until} onChange={choose("since")} />
        </label>
        <label class="field">
          {t("progress.to")}
          <input type="date" value={choice.until} min={choice.since} onChange={choose("until")} />
        </label>
      </div>
      <Alert message={error} />
      {value.pupils.length === 0 ? (
        <p class="muted">{t("progress.no_pupils")}</p>
      ) : (
        <>
          <div class="buttons">
            <button type="button" class="button" onClick={() => setForm("result")}>
              {t("progress.enter_a_result")}
            </button>
            <button type="button" class="button" onClick={() => setForm("mistake")}>
              {t("progress.strike_out_a_result")}
            </button>
            <button type="button" class="button" onClick={() => setForm("rating")}>
              {t("progress.set_a_starting_rating")}
            </button>
            <a class="button" href={progressCsvPath(groupId, { ...choice, pool })} download>
              {t("progress.download")}
            </a>
          </div>
          <PupilTable pupils={value.pupils} />
          <p class="muted small">{t("progress.about")}</p>
        </>
      )}
      {form === "result" && <ResultForm {...formProps} />}
      {form === "mistake" && <EnteredResults {...formProps} />}
      {form === "rating" && <StartingRatingForm {...formProps} />}
    </Panel>
  );
}

function PupilTable({ pupils }: { pupils: PupilProgress[] }) {
  return (
    <div class="progress-table">
      <table aria-label={t("progress.pupils")}>
        <thead>
          <tr>
            {(["pupil", "rating", "change", ...COUNTS, "last_seen"] as const).map((column) => (
              <th scope="col">{t(`progress.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <tr key={pupil.player.id}>
              <th scope="row">
                <PlayerName player={pupil.player} />
              </th>
              <td>
                {pupil.rating === null ? (
                  t("progress.unrated")
                ) : (
                  <RatingFigure rating={pupil.rating} provisional={pupil.provisional} />
                )}
              </td>
              <td>{pupil.rated_games > 0 && formatSigned(pupil.change)}</td>
              {COUNTS.map((count) => (
                <td>{formatNumber(pupil[count])}</td>
              ))}
              <td>{pupil.last_seen_unix_ms ? formatDay(pupil.last_seen_unix_ms) : t("progress.never")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
