/** Pairs a round by taps, two players at a time, and makes a draft of it. */

import { useState } from "preact/hooks";
import { t } from "../../text";
import { Form } from "../../ui/forms";
import { Modal } from "../../ui/frames";
import { pairRound, type Seats } from "../api";
import { useShown } from "../context";
import { Button } from "../controls";
import { isAvailable, nextRound } from "../facts";

export function ByHand({ onClose }: { onClose(): void }) {
  const { tournament, entrants, nameOf, send } = useShown();
  const [tapped, setTapped] = useState<string[]>([]);
  const round = nextRound(tournament);
  const waiting = tournament.standings
    .map(({ entrant }) => entrant)
    .filter((id) => isAvailable(entrants.get(id), round) && !tapped.includes(id));

  async function submit() {
    if (waiting.length > 1) throw new Error(t("tournaments.pair_everyone"));
    await send(pairRound(tournament.id, { draft: true, round, pairs: inTwos([...tapped, ...waiting]) }));
    onClose();
  }

  return (
    <Modal title={t("tournaments.by_hand")} onClose={onClose}>
      <Form submitLabel={t("tournaments.make_draft")} onSubmit={submit}>
        <p class="muted small">{t("tournaments.about_by_hand")}</p>
        <div class="actions">
          {waiting.map((id) => (
            <Button key={id} onClick={() => setTapped([...tapped, id])}>
              {nameOf(id)}
            </Button>
          ))}
        </div>
        <ol aria-live="polite">
          {inTwos(tapped).map(([one, other]) => (
            <li>
              {other ? t("tournaments.versus", { one: nameOf(one), other: nameOf(other) }) : nameOf(one)}
            </li>
          ))}
        </ol>
        <Button disabled={tapped.length === 0} onClick={() => setTapped(tapped.slice(0, -1))}>
          {t("tournaments.undo")}
        </Button>
      </Form>
    </Modal>
  );
}

function inTwos(ids: string[]): Seats[] {
  return ids.flatMap((id, index): Seats[] => (index % 2 ? [] : [[id, ids[index + 1] ?? null]]));
}
