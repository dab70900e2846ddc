/** A tournament's settings, and the ways to undo or end it. */

import { useState } from "preact/hooks";
import { t } from "../../text";
import { Form } from "../../ui/forms";
import { Modal } from "../../ui/frames";
import { type Changes, changeTournament, deleteTournament, takeBackRound } from "../api";
import { useShown } from "../context";
import { Button, Confirmed, NumberField } from "../controls";
import { hasRounds } from "../words";
import { Finish, WallLink } from "./NextStep";
import { LengthField, RuleFields } from "./RuleFields";
import { TiebreakOrder } from "./TiebreakOrder";

export function Settings() {
  const { tournament } = useShown();
  const { id, status, round, draft, any_order } = tournament;
  const [editing, setEditing] = useState(false);
  return (
    <>
      <h2>{t("tournaments.the_tournament")}</h2>
      <div class="actions">
        <Button onClick={() => setEditing(true)}>{t("tournaments.settings")}</Button>
        {status === "finished" && <WallLink />}
        {status !== "open" && hasRounds(tournament) && !draft && (
          <Confirmed
            // A question about one round is never answered for another.
            key={round}
            label={any_order ? t("tournaments.take_back_start") : t("tournaments.take_back", { round })}
            warning={t("tournaments.about_taking_back")}
            request={() => takeBackRound(id, round)}
          />
        )}
        {status === "running" && <Finish />}
        <Confirmed
          label={t("tournaments.delete")}
          warning={t("tournaments.about_deleting")}
          request={() => deleteTournament(id).then(leave)}
        />
      </div>
      {editing && <SettingsForm onClose={() => setEditing(false)} />}
    </>
  );
}

/** It never settles, since there is nothing left to look at. */
function leave(): Promise<void> {
  return new Promise(() => location.replace("/tournaments"));
}

/** Only what was changed is sent, so that two teachers do not undo each other's settings. */
function SettingsForm({ onClose }: { onClose(): void }) {
  const { tournament, send } = useShown();
  const [changes, setChanges] = useState<Changes>({});
  const { id, format, status } = tournament;
  const rules = { ...tournament, ...changes };
  const onChange = (change: Changes) => setChanges({ ...changes, ...change });
  const fields = { format, rules, started: status !== "open", onChange };
  return (
    <Modal title={t("tournaments.settings")} onClose={onClose}>
      <Form
        submitLabel={t("tournaments.save")}
        onSubmit={() => send(changeTournament(id, changes)).then(onClose)}
      >
        <label class="field">
          {t("tournaments.name")}
          <input
            required
            value={rules.name ?? ""}
            onInput={({ currentTarget }) => onChange({ name: currentTarget.value })}
          />
        </label>
        <LengthField {...fields} />
        {status !== "finished" && <RuleFields {...fields} />}
        <NumberField
          label={t("tournaments.best")}
          min={1}
          max={100}
          value={rules.best}
          onChange={(best) => onChange({ best })}
        />
        <TiebreakOrder
          format={format}
          order={rules.tiebreaks ?? []}
          onChange={(tiebreaks) => onChange({ tiebreaks })}
        />
      </Form>
    </Modal>
  );
}
