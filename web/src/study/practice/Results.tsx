/** Who solved what, and what they tried. */

import { useFetched } from "../../api/http";
import { t } from "../../text";
import { Alert } from "../../ui/errors";
import { Panel } from "../../ui/frames";
import { fetchResults, type Standing } from "./api";
import { SIGNS } from "./standings";
import { useRefresh } from "./useRefresh";

const LOOK_EVERY_MS = 5000;

export function Results({ id, size }: { id: string; size: number }) {
  const [tick] = useRefresh(true, LOOK_EVERY_MS);
  const { value, error } = useFetched(() => fetchResults(id), [id, size, tick]);
  return (
    <Panel title={t("homework.results")}>
      <Alert message={error} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="homework-results" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("homework.pupil")}</th>
              <th scope="col">{t("homework.solved_count")}</th>
              {value?.puzzle_ids.map((_, index) => (
                <th scope="col">{index + 1}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {value?.pupils.map(({ player, solved, attempts }) => (
              <tr key={player.id}>
                <th scope="row">
                  <bdi>{player.name}</bdi>
                </th>
                <td>{solved}</td>
                {attempts.map((attempt) => (
                  <td class={`attempt ${attempt?.standing ?? ""}`}>
                    {attempt && (
                      <span role="img" aria-label={t(`homework.${attempt.standing}`)}>
                        {SIGNS[attempt.standing]}
                      </span>
                    )}
                    {attempt?.late && <small>{t("homework.late")}</small>}
                    {attempt?.wrong.map((line) => (
                      <small>{line.join(" ")}</small>
                    ))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ul class="homework-key muted small">
        {Object.entries(SIGNS).map(([standing, sign]) => (
          <li>
            <span aria-hidden="true">{sign}</span>
            {t(`homework.${standing as Standing}`)}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
