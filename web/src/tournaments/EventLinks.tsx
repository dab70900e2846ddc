/** Short lists of tournaments for other subjects' pages. Each is nothing at all when it would be empty. */

import "./event-links.css";
import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { tournamentPath } from "../links";
import { facts, t } from "../text";
import { formatDay } from "../text/format";
import { Pager } from "../ui/buttons";
import { type Listed, listTournaments } from "./api";
import { useEvery } from "./useEvery";
import { formatName, progressName, termsName } from "./words";

const LOOK_EVERY_MS = 15_000;
const MOST_CURRENT = 4;

/** Those to join or under way, the visitor's own first. */
export function CurrentEvents() {
  const { value } = useFetched(() => listTournaments({}), [useEvery(LOOK_EVERY_MS)]);
  const current = (value?.tournaments ?? [])
    .filter(({ status, entered, open_entry }) =>
      status === "open" ? entered || open_entry : status === "running",
    )
    .sort((one, other) => Number(other.entered) - Number(one.entered));
  if (current.length === 0) return null;
  const describe = (event: Listed) =>
    facts(
      event.entered && t("event.you_have_entered"),
      event.status === "open" && !event.entered ? t("event.open_to_join") : progressName(event),
      termsName(event),
    );
  return (
    <section aria-label={t("event.tournaments")}>
      <Links events={current.slice(0, MOST_CURRENT)} describe={describe} />
    </section>
  );
}

export function EventsOf({ player }: { player: string }) {
  const [page, setPage] = useState(1);
  const { value } = useFetched(() => listTournaments({ player }, page), [player, page]);
  if (!value || (page === 1 && value.tournaments.length === 0)) return null;
  const describe = (event: Listed) =>
    facts(
      formatDay(event.created_unix_ms),
      formatName(event.format),
      t("event.players", { count: event.size }),
      progressName(event),
    );
  return (
    <section class="stack" aria-label={t("event.tournaments")}>
      <h2>{t("event.tournaments")}</h2>
      <Links events={value.tournaments} describe={describe} />
      <Pager label={t("event.pages_of_tournaments")} page={page} more={value.more} onTurn={setPage} />
    </section>
  );
}

function Links({ events, describe }: { events: Listed[]; describe(event: Listed): string }) {
  return (
    <ul class="event-links">
      {events.map((event) => (
        <li key={event.id}>
          <a class="card" href={tournamentPath(event.id)}>
            <strong dir="auto">{event.name}</strong>
            <span class="muted small">{describe(event)}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
