/** All that staff can do about one entrant: absences, their details, withdrawal and erasure. */

import { t } from "../../text";
import { Alert } from "../../ui/errors";
import { Form, Select } from "../../ui/forms";
import { Modal } from "../../ui/frames";
import { type Absence, changeEntrant, type Entrant, eraseEntrant, removeEntrant } from "../api";
import { useAction, useShown } from "../context";
import { Button, Confirmed, Fold } from "../controls";
import { nextRound } from "../facts";

const ABSENCES: Absence[] = ["zero", "half", "full"];

export function EntrantDialog({ entrant, onClose }: { entrant: Entrant; onClose(): void }) {
  const { tournament, send } = useShown();
  const { act, error } = useAction();
  const { id, status, format, rounds } = tournament;
  const isVisitor = entrant.player === null;
  const coming = Array.from({ length: rounds ?? 0 }, (_, index) => index + 1).filter(
    (round) => format === "swiss" && status !== "finished" && round >= nextRound(tournament),
  );

  /** Only what was changed is sent. */
  async function save(field: (name: string) => string) {
    const changed = (name: string, was: unknown) => field(name) !== `${was ?? ""}`;
    const absences = coming
      .filter((round) => changed(`${round}`, entrant.absences[round]))
      .map((round) => [round, field(`${round}`) || null]);
    await send(
      changeEntrant(id, entrant.id, {
        ...(absences.length > 0 && { absences: Object.fromEntries(absences) }),
        ...(isVisitor && changed("name", entrant.name) && { name: field("name") }),
        ...(changed("team", entrant.team) && { team: field("team") || null }),
        ...(changed("rating", entrant.rating) && {
          rating: field("rating") ? Number(field("rating")) : null,
        }),
      }),
    );
    onClose();
  }

  const withdraw = async () =>
    (await act(() => changeEntrant(id, entrant.id, { attendance: "withdrawn" }))) && onClose();

  return (
    <Modal title={entrant.name} onClose={onClose}>
      <div class="stack">
        <Form submitLabel={t("tournaments.save")} onSubmit={save}>
          {coming.slice(0, 1).map((round) => (
            <AbsenceField entrant={entrant} round={round} />
          ))}
          {coming.length > 1 && (
            <Fold title={t("tournaments.later_rounds")}>
              {coming.slice(1).map((round) => (
                <AbsenceField entrant={entrant} round={round} />
              ))}
            </Fold>
          )}
          {isVisitor && (
            <label class="field">
              {t("tournaments.name")}
              <input name="name" required defaultValue={entrant.name} />
            </label>
          )}
          <RatingField initial={entrant.rating} />
          <label class="field">
            {t("tournaments.team")}
            <input name="team" defaultValue={entrant.team ?? ""} />
          </label>
        </Form>
        <Alert message={error} />
        <div class="actions">
          {status === "open" && (
            <Button onClick={() => act(() => removeEntrant(id, entrant.id))}>
              {t("tournaments.remove")}
            </Button>
          )}
          {status === "running" && entrant.attendance !== "withdrawn" && (
            <Button onClick={withdraw}>{t("tournaments.withdraw")}</Button>
          )}
          {status !== "open" && isVisitor && (
            <Confirmed
              label={t("tournaments.erase")}
              warning={t("tournaments.about_erasing")}
              request={() => eraseEntrant(id, entrant.id).then(onClose)}
            />
          )}
        </div>
      </div>
    </Modal>
  );
}

function AbsenceField({ entrant, round }: { entrant: Entrant; round: number }) {
  const options = ABSENCES.map((each): [string, string] => [each, t(`tournaments.absence.${each}`)]);
  return (
    <Select
      label={t("tournaments.round", { round })}
      name={`${round}`}
      options={[["", t("tournaments.plays")], ...options]}
      initial={entrant.absences[round]}
    />
  );
}

export function RatingField({ initial }: { initial?: number | null }) {
  return (
    <label class="field">
      {t("tournaments.rating")}
      <input name="rating" type="number" min={0} max={4000} defaultValue={initial?.toString()} />
    </label>
  );
}
