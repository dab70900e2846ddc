/** What staff have done to people and results, newest first. */

import { useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import { tablePath } from "../../links";
import { lookUp, t } from "../../text";
import { isolate } from "../../text/format";
import { Pager } from "../../ui/buttons";
import { Alert } from "../../ui/errors";
import { Panel } from "../../ui/frames";
import { fetchStaffLog, type StaffAction } from "./api";
import { useDesk } from "./desk";

export function StaffLog() {
  const [isOpen, setOpen] = useState(false);
  return (
    <Panel title={t("log.title")}>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t("log.show")}</summary>
        {isOpen && <Actions />}
      </details>
    </Panel>
  );
}

function Actions() {
  const { changes } = useDesk();
  const [page, setPage] = useState(1);
  const { value, error } = useFetched(() => fetchStaffLog(page), [page, changes]);
  return (
    <div class="staff-log stack">
      <Alert message={error} />
      {value?.actions.length === 0 && <p class="muted small">{t("log.empty")}</p>}
      <ul class="entries">
        {value?.actions.map((action) => (
          <li key={action.number}>
            <div>
              <span>{sentenceOf(action)}</span>
              <span class="muted small">{t("log.when", { day: action.unix_ms, time: action.unix_ms })}</span>
            </div>
            {action.table_id && <a href={tablePath(action.table_id)}>{t("log.game")}</a>}
          </li>
        ))}
      </ul>
      <Pager label={t("log.pages")} page={page} more={value?.more} onTurn={setPage} />
    </div>
  );
}

function sentenceOf({ action, actor, player, group_name }: StaffAction): string {
  const names = {
    actor: actor ? isolate(actor.name) : t("log.shell"),
    player: isolate(player?.name ?? ""),
    group: group_name ? isolate(group_name) : t("log.removed_group"),
  };
  return lookUp(`staff_log.${action}`, names) ?? t("log.other", { actor: names.actor, action });
}
