/** Those on a ladder whom a player may challenge. */

import { t } from "../../text";
import { Alert } from "../../ui/errors";
import { challengeRung, type Entrant } from "../api";
import { useAction, useShown } from "../context";
import { Button } from "../controls";
import { unfinished } from "../facts";

export function Challenges({ me }: { me: Entrant }) {
  const { tournament, entrants, nameOf } = useShown();
  const { act, error } = useAction();
  const { id, standings, reach, pairings } = tournament;
  const engaged = new Set(unfinished(pairings).flatMap(({ seats }) => seats));
  if (engaged.has(me.id)) return null;
  const rungs = standings.filter(({ entrant }) => entrants.get(entrant)?.attendance === "in");
  const place = rungs.findIndex(({ entrant }) => entrant === me.id);
  const above = rungs.slice(Math.max(0, place - reach), place);
  return (
    <>
      <h2>{t("tournaments.your_rung", { rank: rungs[place]?.rank ?? 0 })}</h2>
      {above.length === 0 && <p>{t("tournaments.nobody_above")}</p>}
      <ul class="entries">
        {above.map(({ rank, entrant }) => (
          <li key={entrant}>
            <span>{t("tournaments.on_rung", { rank, name: nameOf(entrant) })}</span>
            {engaged.has(entrant) ? (
              <span class="muted small">{t("tournaments.engaged")}</span>
            ) : (
              <Button onClick={() => act(() => challengeRung(id, entrant))}>
                {t("tournaments.challenge")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Alert message={error} />
    </>
  );
}
