/** What staff enter for a group's pupils. Each form stays open for the next, since they come by the classful. */

import { useState } from "preact/hooks";
import type { Player } from "../api/types";
import { t } from "../text";
import { formatRating, isolate } from "../text/format";
import { Form } from "../ui/forms";
import { Modal } from "../ui/frames";
import { enterResult, setStartingRating, type WoodenGame } from "./api";
import { poolName, seatNamesIn } from "./ratings";

interface Props {
  groupId: string;
  pool: string;
  pupils: Player[];
  onSaved(): void;
  onClose(): void;
}

export function ResultForm({ groupId, pool, pupils, onSaved, onClose }: Props) {
  // It changes only on success, so a game whose reply was lost can be sent again.
  const [key, setKey] = useState(newKey);
  const [done, setDone] = useState("");
  const [firstSeat = "", secondSeat = ""] = seatNamesIn(pool);

  async function submit(field: (name: string) => string) {
    const result = field("result") as WoodenGame["result"];
    setDone("");
    await enterResult(groupId, { pool, seats: [field("first"), field("second")], result, key });
    const [first, second] = [nameOf(pupils, field("first")), nameOf(pupils, field("second"))];
    const [winner, loser] = result === "1-0" ? [first, second] : [second, first];
    setDone(
      result === "1/2-1/2"
        ? t("progress.entered_draw", { first, second })
        : t("progress.entered_win", { winner, loser }),
    );
    setKey(newKey());
    onSaved();
  }

  const results = [
    { id: "1-0", name: t("progress.seat_won", { seat: firstSeat }) },
    { id: "1/2-1/2", name: t("progress.draw") },
    { id: "0-1", name: t("progress.seat_won", { seat: secondSeat }) },
  ];
  return (
    <Modal title={t("progress.wooden_game")} onClose={onClose}>
      <Form submitLabel={t("progress.enter")} reusable onSubmit={submit}>
        <p class="muted small">{t("progress.about_wooden", { pool: poolName(pool) })}</p>
        <OneOf label={firstSeat} name="first" options={pupils} />
        <OneOf label={secondSeat} name="second" options={pupils} />
        <OneOf label={t("progress.result")} name="result" options={results} />
        <p role="status">{done}</p>
      </Form>
    </Modal>
  );
}

export function StartingRatingForm({ groupId, pool, pupils, onSaved, onClose }: Props) {
  const [done, setDone] = useState("");

  async function submit(field: (name: string) => string) {
    const rating = Number(field("rating"));
    setDone("");
    await setStartingRating(groupId, field("pupil"), pool, rating);
    setDone(t("progress.starts_at", { name: nameOf(pupils, field("pupil")), rating: formatRating(rating) }));
    onSaved();
  }

  return (
    <Modal title={t("progress.starting_rating", { pool: poolName(pool) })} onClose={onClose}>
      <Form submitLabel={t("progress.set")} reusable onSubmit={submit}>
        <p class="muted small">{t("progress.about_starting")}</p>
        <OneOf label={t("progress.pupil")} name="pupil" options={pupils} />
        <label class="field">
          {t("progress.rating")}
          <input type="number" name="rating" min={100} max={3000} required />
        </label>
        <p role="status">{done}</p>
      </Form>
    </Modal>
  );
}

/** It starts empty, so a second tap on an emptied form sends nothing. */
function OneOf({
  label,
  name,
  options,
}: {
  label: string;
  name: string;
  options: { id: string; name: string }[];
}) {
  return (
    <label class="field">
      {label}
      <select name={name} required>
        <option value="">{t("progress.choose")}</option>
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function nameOf(pupils: Player[], id: string): string {
  return isolate(pupils.find((pupil) => pupil.id === id)?.name ?? "");
}

/** `randomUUID` is missing from pages served without HTTPS. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join();
}
