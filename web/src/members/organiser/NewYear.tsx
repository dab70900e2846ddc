/** Rolls a school year over: renames the groups that go up, and cancels the accounts of those that leave. */

import { useState } from "preact/hooks";
import { t } from "../../text";
import { isolate } from "../../text/format";
import { Form, Switch } from "../../ui/forms";
import { Modal } from "../../ui/frames";
import { fetchEveryAccount, isStaff, renameGroup, setStatus } from "./api";
import { useLeaveWarning } from "./Cards";
import { useDesk } from "./desk";

interface Plan {
  id: string;
  before: string;
  name: string;
  leaving: boolean;
}

/** "7C" becomes "8C". A longer number is a date, as in the name of a class that has left. */
function aYearOn(name: string): string {
  return /\d{3}/.test(name) ? name : name.replace(/\d+/, (year) => `${Number(year) + 1}`);
}

/** A plan gives whole names, so after a failure it can safely be carried out again. */
async function carryOut({ id, before, name, leaving }: Plan) {
  if (name !== before) await renameGroup(id, name);
  if (!leaving) return;
  for (const account of await fetchEveryAccount({ search: "", group: id, staff: false }))
    if (account.status === "active" && !isStaff(account)) await setStatus(account.player.id, "cancelled");
}

export function NewYear({ onClose }: { onClose(): void }) {
  const { groups, changed } = useDesk();
  const [plans, setPlans] = useState<Plan[]>(() =>
    groups.map(({ id, name }) => ({ id, before: name, name: aYearOn(name), leaving: false })),
  );
  const [working, setWorking] = useState(false);
  useLeaveWarning(working);
  const replace = (plan: Plan) => setPlans((all) => all.map((old) => (old.id === plan.id ? plan : old)));

  async function submit() {
    setWorking(true);
    try {
      for (const plan of plans) await carryOut(plan);
      onClose();
    } finally {
      setWorking(false);
      changed();
    }
  }

  return (
    <Modal title={t("new_year.title")} onClose={onClose}>
      <Form submitLabel={t("new_year.start")} onSubmit={submit}>
        <p class="small">{t("new_year.about")}</p>
        {plans.map((plan) => (
          <GroupPlan key={plan.id} plan={plan} disabled={working} onChange={replace} />
        ))}
      </Form>
    </Modal>
  );
}

interface GroupPlanProps {
  plan: Plan;
  disabled: boolean;
  onChange(plan: Plan): void;
}

function GroupPlan({ plan, disabled, onChange }: GroupPlanProps) {
  function setLeaving(leaving: boolean) {
    const leavers = t("new_year.leavers_name", { name: plan.before, year: `${new Date().getFullYear()}` });
    onChange({ ...plan, leaving, name: leaving ? leavers : aYearOn(plan.before) });
  }

  return (
    <fieldset class="field group-plan" disabled={disabled} aria-label={plan.before}>
      <label class="field">
        {t("new_year.becomes", { name: isolate(plan.before) })}
        <input
          value={plan.name}
          required
          maxLength={60}
          dir="auto"
          autocomplete="off"
          onInput={(event) => onChange({ ...plan, name: event.currentTarget.value })}
        />
      </label>
      <Switch label={t("new_year.leaving")} on={plan.leaving} onChange={setLeaving} />
    </fieldset>
  );
}
