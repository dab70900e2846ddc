/** Lists the groups that are the visitor's to manage, and makes new ones. */

import { useState } from "preact/hooks";
import { facts, t } from "../../text";
import { formatAnd, isolate } from "../../text/format";
import { Pager } from "../../ui/buttons";
import { Alert } from "../../ui/errors";
import { Form } from "../../ui/forms";
import { Panel } from "../../ui/frames";
import { type Group, makeGroup } from "./api";
import { useDesk } from "./desk";
import { ManageGroup } from "./ManageGroup";
import { NewYear } from "./NewYear";

const PAGE_SIZE = 10;

export function Groups({ error }: { error?: string }) {
  const { me, groups, changed } = useDesk();
  const [query, setQuery] = useState({ search: "", page: 1 });
  const [managedId, setManagedId] = useState<string>();
  const [rolling, setRolling] = useState(false);
  const managed = groups.find(({ id }) => id === managedId);
  const found = groups.filter(({ name }) => name.toLowerCase().includes(query.search.trim().toLowerCase()));
  const { search, page } = query;

  return (
    <Panel title={t("groups.groups")}>
      <Alert message={error} />
      {groups.length === 0 && (
        <p class="muted small">{t(me.organiser ? "groups.about" : "groups.none_taught")}</p>
      )}
      {(groups.length > PAGE_SIZE || search) && (
        <label class="field">
          {t("groups.find")}
          <input
            type="search"
            value={search}
            onInput={(event) => setQuery({ search: event.currentTarget.value, page: 1 })}
          />
        </label>
      )}
      <ul class="entries">
        {found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((group) => (
          <GroupRow key={group.id} group={group} onManage={() => setManagedId(group.id)} />
        ))}
      </ul>
      <Pager
        label={t("groups.pages")}
        page={page}
        more={found.length > page * PAGE_SIZE}
        onTurn={(page) => setQuery({ search, page })}
      />
      {me.organiser && (
        <Form
          submitLabel={t("groups.make")}
          tone="plain"
          reusable
          onSubmit={(field) => makeGroup(field("group")).then(changed)}
        >
          <label class="field">
            {t("groups.new_group")}
            <input name="group" required maxLength={60} autocomplete="off" />
          </label>
        </Form>
      )}
      {me.organiser && groups.length > 0 && (
        <button type="button" class="button" onClick={() => setRolling(true)}>
          {t("new_year.open")}
        </button>
      )}
      {managed && <ManageGroup group={managed} onClose={() => setManagedId(undefined)} />}
      {rolling && <NewYear onClose={() => setRolling(false)} />}
    </Panel>
  );
}

function GroupRow({ group: { id, name, size, teachers }, onManage }: { group: Group; onManage(): void }) {
  return (
    <li>
      <div class="group-summary">
        <a href={`/groups/${id}`}>
          <bdi>{name}</bdi>
        </a>
        <span class="muted small">
          {facts(t("groups.size", { size }), formatAnd(teachers.map((each) => isolate(each.name))))}
        </span>
      </div>
      <button
        type="button"
        class="button"
        aria-label={t("members.manage_named", { name })}
        onClick={onManage}
      >
        {t("members.manage")}
      </button>
    </li>
  );
}
