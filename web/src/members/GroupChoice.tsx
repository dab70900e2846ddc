/** Narrows a list to one of the visitor's groups. Someone with none sees nothing of it. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Me } from "../api/types";
import { t } from "../text";

export const GroupsContext = createContext<Me["groups"]>([]);

/** `value` is a group's id, or empty for everyone. */
export function GroupChoice({ value, onChange }: { value: string; onChange(id: string): void }) {
  const groups = useContext(GroupsContext);
  if (groups.length === 0) return null;
  return (
    <label class="field">
      {t("groups.group")}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">{t("groups.everyone")}</option>
        {groups.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
