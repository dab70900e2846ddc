/** What those who run a tournament have to do now, with the one button that does it. */

import { useEffect, useRef, useState } from "preact/hooks";
import { wallPath } from "../../links";
import { t } from "../../text";
import { formatAnd } from "../../text/format";
import { Alert } from "../../ui/errors";
import { Form, Select } from "../../ui/forms";
import { Panel } from "../../ui/frames";
import { challengeRung, finishTournament, pairRound } from "../api";
import { useAction, useShown } from "../context";
import { Button, Confirmed, Fold } from "../controls";
import { nextRound, unfinished } from "../facts";
import { hasRounds } from "../words";
import { ByHand } from "./ByHand";
import { Draft } from "./Draft";
import { useRoll } from "./roll";

export function NextStep() {
  const { status, draft, dead_end } = useShown().tournament;
  const area = useRef<HTMLDivElement>(null);
  const isInUse = useRef(false);
  // The button that was pressed goes with its step, and would take the focus with it.
  useEffect(() => {
    if (isInUse.current && document.activeElement === document.body) area.current?.focus();
    isInUse.current = false;
  }, [status, draft, dead_end]);
  return (
    <div class="next-step" ref={area} tabIndex={-1} onClickCapture={() => (isInUse.current = true)}>
      <Step />
    </div>
  );
}

function Step() {
  const { tournament } = useShown();
  const { status, draft, dead_end, any_order, format } = tournament;
  if (draft) return <Draft />;
  if (dead_end) return <DeadEnd />;
  if (status === "open" || (hasRounds(tournament) && !any_order)) return <Pair />;
  return (
    <Panel title={t("event.status.running")}>
      {format === "ladder" && <MatchTwo />}
      <div class="actions">
        <WallLink />
        <Finish />
      </div>
    </Panel>
  );
}

function Pair() {
  const { tournament, entrants } = useShown();
  const { lines, enterTicked } = useRoll();
  const { act, busy, error } = useAction();
  const { id, status, rounds, any_order, pairings } = tournament;
  const round = nextRound(tournament);
  const owed = unfinished(pairings).length;
  const ticked = lines.filter((line) => line.ticked).length;
  const draft = hasRounds(tournament) && !any_order;
  const noShows = [...entrants.values()].filter(({ attendance }) => attendance === "no_show");
  const pair = () => act(() => enterTicked().then(() => pairRound(id, { draft, round })));
  const isLast = status === "running" && rounds !== null && round > rounds;
  return (
    <Panel
      title={status === "open" ? t("tournaments.who_is_here") : t("tournaments.round", { round: round - 1 })}
    >
      <p aria-live="polite">
        {status === "open" ? t("tournaments.ticked", { ticked }) : t("tournaments.owed", { owed })}
      </p>
      {noShows.length > 0 && owed === 0 && (
        <p class="notice">
          {t("tournaments.no_shows", { names: formatAnd(noShows.map(({ name }) => name)) })}
        </p>
      )}
      <Alert message={error} />
      <div class="actions">
        {!isLast && (
          <Button tone="primary" disabled={owed > 0} onClick={pair}>
            {busy
              ? t("tournaments.pairing")
              : draft
                ? t("tournaments.pair", { round })
                : t("tournaments.start")}
          </Button>
        )}
        <WallLink />
        {isLast && owed === 0 && <Finish />}
      </div>
    </Panel>
  );
}

function DeadEnd() {
  const { tournament } = useShown();
  const { act, error } = useAction();
  const [byHand, setByHand] = useState(false);
  const round = nextRound(tournament);
  return (
    <Panel title={t("tournaments.dead_end", { round })}>
      <p>{t("tournaments.about_dead_end")}</p>
      <Alert message={error} />
      <div class="actions">
        <Button
          tone="primary"
          onClick={() => act(() => pairRound(tournament.id, { draft: true, round, allow_repeats: true }))}
        >
          {t("tournaments.allow_repeat")}
        </Button>
        <Button onClick={() => setByHand(true)}>{t("tournaments.by_hand")}</Button>
        <Finish />
      </div>
      {byHand && <ByHand onClose={() => setByHand(false)} />}
    </Panel>
  );
}

/** Staff make a ladder's challenge for players who have no device. */
function MatchTwo() {
  const { tournament, entrants, send } = useShown();
  const options = tournament.standings.flatMap(({ rank, entrant: id }): [string, string][] => {
    const entrant = entrants.get(id);
    return entrant?.attendance === "in" ? [[id, t("tournaments.on_rung", { rank, name: entrant.name })]] : [];
  });
  return (
    <Fold title={t("tournaments.match_two")}>
      <Form
        submitLabel={t("tournaments.challenge")}
        reusable
        onSubmit={(field) => send(challengeRung(tournament.id, field("defender"), field("challenger")))}
      >
        <Select label={t("tournaments.challenger")} name="challenger" options={[...options].reverse()} />
        <Select label={t("tournaments.defender")} name="defender" options={options} />
      </Form>
    </Fold>
  );
}

export function Finish() {
  const { id } = useShown().tournament;
  return (
    <Confirmed
      label={t("tournaments.finish")}
      warning={t("tournaments.about_finishing")}
      request={() => finishTournament(id)}
    />
  );
}

export function WallLink() {
  return (
    <a class="button" href={wallPath(useShown().tournament.id)} target="_blank" rel="noopener">
      {t("tournaments.wall")}
    </a>
  );
}
