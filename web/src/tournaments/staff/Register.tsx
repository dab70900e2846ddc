/** Where staff tick who is here, and add players. */

import { useState } from "preact/hooks";
import { MemberSearch } from "../../lobby/MemberSearch";
import { PlayerName } from "../../members/players";
import { facts, t } from "../../text";
import { formatRating, isolate } from "../../text/format";
import { IconButton } from "../../ui/buttons";
import { Alert } from "../../ui/errors";
import { Form } from "../../ui/forms";
import { addEntrant, callRoll } from "../api";
import { useAction, useShown } from "../context";
import { Button, Fold } from "../controls";
import { nextRound, takesEntries } from "../facts";
import { EntrantDialog, RatingField } from "./EntrantDialog";
import { type Line, useRoll } from "./roll";

export function Register() {
  const { tournament, entrants } = useShown();
  const { lines } = useRoll();
  const { act, error } = useAction();
  const [opened, open] = useState("");
  const inDialog = entrants.get(opened);
  const tickAll = () => act(() => callRoll(tournament.id, { here: lines.map(({ id }) => id) }));
  return (
    <>
      {tournament.status !== "finished" && (
        <p class="muted small">
          {t("tournaments.about_ticks", { format: tournament.status === "open" ? "" : tournament.format })}
        </p>
      )}
      <ul class="roll">
        {lines.map((line) => (
          <Row key={line.id} line={line} onOpen={open} />
        ))}
      </ul>
      {tournament.status === "open" && lines.some(({ ticked }) => !ticked) && (
        <div class="actions">
          <Button onClick={tickAll}>{t("tournaments.tick_everyone")}</Button>
        </div>
      )}
      <Alert message={error} />
      {takesEntries(tournament) && (
        <div>
          <AddMember />
          <AddVisitor />
        </div>
      )}
      {inDialog && <EntrantDialog entrant={inDialog} onClose={() => open("")} />}
    </>
  );
}

function Row({ line, onOpen }: { line: Line; onOpen(entrant: string): void }) {
  const { tournament } = useShown();
  const { passOver } = useRoll();
  const { act, busy, error } = useAction();
  const { id, name, entrant, ticked } = line;
  const [wanted, setWanted] = useState(ticked);

  function toggle() {
    setWanted(!ticked);
    if (ticked) passOver(id);
    if (entrant || !ticked) act(() => callRoll(tournament.id, { [ticked ? "away" : "here"]: [id] }));
  }

  const attendance = entrant?.attendance;
  const note = facts(
    typeof entrant?.rating === "number" && formatRating(entrant.rating),
    entrant?.player === null && t("tournaments.visitor"),
    line.busy ? t("tournaments.at_another_game") : line.online && t("tournaments.online"),
    (attendance === "no_show" || attendance === "withdrawn") && t(`tournaments.attendance.${attendance}`),
    entrant?.absences[nextRound(tournament)] && t("tournaments.misses", { round: nextRound(tournament) }),
  );
  return (
    <li>
      <label class="switch">
        <input
          type="checkbox"
          checked={busy ? wanted : ticked}
          disabled={tournament.status === "finished"}
          onChange={toggle}
        />
        <span>
          <bdi>{name}</bdi>
          <small class="muted">{note}</small>
        </span>
      </label>
      {entrant && (
        <IconButton
          icon="more"
          label={t("tournaments.more_for", { name: isolate(name) })}
          onClick={() => onOpen(entrant.id)}
        />
      )}
      <Alert message={error} />
    </li>
  );
}

function AddMember() {
  const { tournament } = useShown();
  const { act, error } = useAction();
  return (
    <Fold title={t("tournaments.add_member")}>
      <MemberSearch
        label={t("tournaments.members_name")}
        except={null}
        row={(player) => (
          <li key={player.id} class="found">
            <PlayerName player={player} unlinked />
            {tournament.entrants.some((each) => each.player === player.id) ? (
              <span class="muted">{t("tournaments.entered")}</span>
            ) : (
              <Button onClick={() => act(() => addEntrant(tournament.id, { player: player.id }))}>
                {t("tournaments.add")}
              </Button>
            )}
          </li>
        )}
      />
      <Alert message={error} />
    </Fold>
  );
}

function AddVisitor() {
  const { tournament, send } = useShown();
  const add = (field: (name: string) => string) =>
    send(
      addEntrant(tournament.id, {
        name: field("name"),
        rating: field("rating") ? Number(field("rating")) : null,
      }),
    );
  return (
    <Fold title={t("tournaments.add_visitor")}>
      <Form submitLabel={t("tournaments.add")} tone="plain" reusable onSubmit={add}>
        <label class="field">
          {t("tournaments.visitors_name")}
          <input name="name" required autocomplete="off" />
        </label>
        <RatingField />
      </Form>
    </Fold>
  );
}
