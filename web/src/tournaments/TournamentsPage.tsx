/** Lists the club's tournaments. Staff also make and import them here. */

import "./tournaments.css";
import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Me } from "../api/types";
import { tournamentPath } from "../links";
import { GroupChoice } from "../members/GroupChoice";
import { facts, t } from "../text";
import { formatDay } from "../text/format";
import { Pager } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { useTitle } from "../ui/frames";
import { type Listed, listTournaments } from "./api";
import { Button } from "./controls";
import { ImportTournament, NewTournament } from "./staff/NewTournament";
import { progressName, termsName } from "./words";

export function TournamentsPage({ me }: { me: Me }) {
  const asked = new URLSearchParams(location.search);
  const isStaff = me.organiser || me.teacher;
  const [{ group, page }, setPlace] = useState({ group: asked.get("group") ?? "", page: 1 });
  const [form, setForm] = useState<"new" | "import" | null>(isStaff && asked.has("new") ? "new" : null);
  const { value, error } = useFetched(() => listTournaments({ group }, page), [group, page]);
  const close = () => setForm(null);
  useTitle(t("tournaments.title"));
  return (
    <div class="page stack tournament-page">
      <h1>{t("tournaments.title")}</h1>
      {isStaff && (
        <div class="actions">
          <Button tone="primary" onClick={() => setForm("new")}>
            {t("tournaments.new")}
          </Button>
          <Button onClick={() => setForm("import")}>{t("tournaments.import")}</Button>
        </div>
      )}
      <GroupChoice value={group} onChange={(group) => setPlace({ group, page: 1 })} />
      <Alert message={error} />
      {value?.tournaments.length === 0 && <p class="muted">{t("tournaments.none")}</p>}
      <ul class="tournament-list">
        {value?.tournaments.map((each) => (
          <Row key={each.id} tournament={each} />
        ))}
      </ul>
      <Pager
        label={t("tournaments.pages")}
        page={page}
        more={value?.more}
        onTurn={(page) => setPlace({ group, page })}
      />
      {form === "new" && <NewTournament group={group} onClose={close} />}
      {form === "import" && <ImportTournament group={group} onClose={close} />}
    </div>
  );
}

function Row({ tournament }: { tournament: Listed }) {
  const { id, name, status, size, entered, created_unix_ms } = tournament;
  return (
    <li class="card">
      <a href={tournamentPath(id)}>
        <strong>
          <bdi>{name}</bdi> {entered && <small class="mark">{t("tournaments.entered")}</small>}
        </strong>
        <span class={status === "finished" ? "muted" : "lively"}>{progressName(tournament)}</span>
        <small class="muted">
          {facts(termsName(tournament), t("tournaments.size", { size }), formatDay(created_unix_ms))}
        </small>
      </a>
    </li>
  );
}
