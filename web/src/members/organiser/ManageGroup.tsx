/** Renames or removes a group, and says who teaches it. */

import { useState } from "preact/hooks";
import { useFetched } from "../../api/http";
import type { Player } from "../../api/types";
import { t } from "../../text";
import { isolate } from "../../text/format";
import { Alert } from "../../ui/errors";
import { Form } from "../../ui/forms";
import { Modal } from "../../ui/frames";
import { PlayerName } from "../players";
import { fetchAccounts, type Group, joinGroup, leaveGroup, removeGroup, renameGroup } from "./api";
import { useDesk } from "./desk";
import { Remedies, Rename } from "./Remedies";

const MOST_OFFERED = 5;

export function ManageGroup({ group, onClose }: { group: Group; onClose(): void }) {
  const { me, changed } = useDesk();
  return (
    <Modal title={group.name} onClose={onClose}>
      <Remedies>
        <Rename
          name={group.name}
          longest={60}
          onRename={(name) => renameGroup(group.id, name).then(changed).then(onClose)}
        />
        {me.organiser && <Teachers group={group} />}
        {me.organiser && (
          <details>
            <summary>{t("groups.remove")}</summary>
            <Form
              submitLabel={t("groups.confirm_remove")}
              tone="danger"
              onSubmit={() => removeGroup(group.id).then(changed).then(onClose)}
            >
              <p>{t("groups.about_removing")}</p>
            </Form>
          </details>
        )}
      </Remedies>
    </Modal>
  );
}

/** Until a name is typed, it offers those who are staff already. */
function Teachers({ group }: { group: Group }) {
  const { changed } = useDesk();
  const [search, setSearch] = useState("");
  const [error, setError] = useState<string>();
  const found = useFetched(() => fetchAccounts({ search, group: "", staff: !search.trim() }, 1), [search]);
  const teaches = (player: Player) => group.teachers.some(({ id }) => id === player.id);
  const offered = (found.value?.accounts ?? [])
    .filter(({ player, status }) => player.kind === "account" && status === "active" && !teaches(player))
    .slice(0, MOST_OFFERED);

  function toggle(player: Player) {
    setError(undefined);
    const change = teaches(player) ? leaveGroup : joinGroup;
    change(group.id, "teachers", player.id).then(changed, (refusal: Error) => setError(refusal.message));
  }

  const row = (player: Player) => {
    const name = isolate(player.name);
    return (
      <li key={player.id}>
        <div>
          <PlayerName player={player} unlinked />
        </div>
        <button
          type="button"
          class="button"
          aria-label={t(teaches(player) ? "groups.drop_teacher_named" : "groups.add_teacher_named", { name })}
          onClick={() => toggle(player)}
        >
          {t(teaches(player) ? "groups.drop_teacher" : "groups.add_teacher")}
        </button>
      </li>
    );
  };

  return (
    <div class="stack">
      <h3>{t("groups.teachers")}</h3>
      <p>{t("groups.about_teachers")}</p>
      <ul class="entries">{group.teachers.map(row)}</ul>
      <label class="field">
        {t("groups.find_a_teacher")}
        <input
          type="search"
          maxLength={30}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </label>
      <Alert message={error ?? found.error} />
      <ul class="entries">{offered.map(({ player }) => row(player))}</ul>
    </div>
  );
}
