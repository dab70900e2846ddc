/** Finds a member by name, whether or not they are here. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Player } from "../api/types";
import { t } from "../text";
import { Alert } from "../ui/errors";
import { searchPlayers } from "./api";

const TYPING_PAUSE_MS = 250;

interface Props {
  label?: string;
  except: Player | null;
  row(player: Player): VNode;
}

export function MemberSearch({ label = t("lobby.find_a_member"), except, row }: Props) {
  const [typed, setTyped] = useState("");
  const [sought, setSought] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSought(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const { value, error } = useFetched(async () => (sought ? searchPlayers(sought) : undefined), [sought]);
  const found = value?.players.filter(({ id }) => id !== except?.id);
  return (
    <form class="member-search stack" onSubmit={(event) => event.preventDefault()}>
      <label class="field">
        {label}
        <input
          type="search"
          maxLength={30}
          autocomplete="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <Alert message={error} />
      {found && found.length > 0 && <ul class="rows card">{found.map(row)}</ul>}
      {found?.length === 0 && <p class="nothing">{t("lobby.no_such_member")}</p>}
      {value?.more && <p class="muted small">{t("lobby.more_members_match")}</p>}
    </form>
  );
}
