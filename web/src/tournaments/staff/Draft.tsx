/** A round before it starts, where staff swap players and choose the wooden boards. */

import { useState } from "preact/hooks";
import { gameAt } from "../../games/catalogue";
import { t } from "../../text";
import { formatAnd } from "../../text/format";
import { Alert } from "../../ui/errors";
import { Panel } from "../../ui/frames";
import { WaryButton } from "../../ui/WaryButton";
import { changeTournament, pairRound, type Seats, takeBackRound } from "../api";
import { useAction, useShown } from "../context";
import { Button } from "../controls";
import { isAvailable } from "../facts";

export function Draft() {
  const { tournament, pulse, entrants, nameOf } = useShown();
  const { act, error } = useAction();
  const { id, round, pairings, format, over_the_board } = tournament;
  const [held, hold] = useState<string>();
  const [wooden, setWooden] = useState<number[]>([]);
  const { SeatIcon } = gameAt(tournament);
  const onScreen = pairings
    .filter((each) => each.seats[1] && !each.wooden && !wooden.includes(each.board))
    .flatMap(({ seats }) => seats as string[])
    .filter((each) => isAvailable(entrants.get(each), round));
  const names = (ids: string[]) => formatAnd(ids.map(nameOf));
  const busy = onScreen.filter((each) => pulse?.busy?.includes(each));
  const offline = onScreen.filter((each) => pulse?.present?.includes(each) === false);
  const paired = new Set(pairings.flatMap(({ seats }) => seats));
  const isStale =
    (format === "swiss" || round === 1) &&
    tournament.entrants.some((each) => isAvailable(each, round) !== paired.has(each.id));
  const isFixed = format === "round_robin" && round > 1;

  function tap(tapped: string) {
    hold(held ? undefined : tapped);
    if (!held || held === tapped) return;
    const swapped = (each: string | null) => (each === held ? tapped : each === tapped ? held : each);
    const pairs = pairings.map(({ seats }) => seats.map(swapped) as Seats);
    act(() => pairRound(id, { draft: true, round, pairs }));
  }

  const toggleWood = (board: number) =>
    setWooden(wooden.includes(board) ? wooden.filter((each) => each !== board) : [...wooden, board]);
  const start = () =>
    act(() => pairRound(id, { round, wooden: wooden.filter((board) => board <= pairings.length) }));

  return (
    <Panel title={t("tournaments.draft", { round })}>
      {tournament.status === "open" && tournament.may_dead_end && <SmallField />}
      <p class="muted small" aria-live="polite">
        {isFixed
          ? t("tournaments.about_fixed_draft")
          : held
            ? t("tournaments.swap_with", { name: nameOf(held) })
            : t("tournaments.about_draft")}
      </p>
      <ul class="draft-rows">
        {pairings.map(({ board, seats, wooden: mustBeWooden }) => (
          <li key={board}>
            <span class="board-number">{board}</span>
            {seats.map((entrant, seat) =>
              entrant ? (
                <button
                  type="button"
                  class="button"
                  aria-pressed={entrant === held}
                  disabled={isFixed}
                  onClick={() => tap(entrant)}
                >
                  {seats[1] && <SeatIcon seat={seat} />}
                  <bdi>{entrants.get(entrant)?.name}</bdi>
                </button>
              ) : (
                <span class="muted">{t("tournaments.bye")}</span>
              ),
            )}
            {seats[1] && !over_the_board && (
              <label class="switch">
                <input
                  type="checkbox"
                  aria-label={t("tournaments.wooden_board", { board })}
                  checked={mustBeWooden || wooden.includes(board)}
                  disabled={mustBeWooden}
                  onChange={() => toggleWood(board)}
                />
                {t("tournaments.wooden")}
              </label>
            )}
          </li>
        ))}
      </ul>
      {busy.length > 0 && <p class="notice">{t("tournaments.busy", { names: names(busy) })}</p>}
      {offline.length > 0 && <p class="notice">{t("tournaments.offline", { names: names(offline) })}</p>}
      {isStale && <p class="notice">{t("tournaments.stale_draft")}</p>}
      <Alert message={error} />
      <div class="actions">
        {isStale ? (
          <Button tone="primary" onClick={() => act(() => pairRound(id, { draft: true, round }))}>
            {t("tournaments.pair_again")}
          </Button>
        ) : (
          <WaryButton tone="primary" onClick={start}>
            {t("tournaments.start_round", { round })}
          </WaryButton>
        )}
        <Button onClick={() => act(() => takeBackRound(id, round))}>{t("tournaments.drop_draft")}</Button>
      </div>
    </Panel>
  );
}

function SmallField() {
  const { id, rounds } = useShown().tournament;
  const { act, error } = useAction();
  const change = () =>
    changeTournament(id, { format: "round_robin" }).then(() => pairRound(id, { draft: true }));
  return (
    <div class="notice stack">
      <p>{t("tournaments.small_field", { rounds: rounds ?? 0 })}</p>
      <Alert message={error} />
      <div class="actions">
        <Button onClick={() => act(change)}>{t("tournaments.make_round_robin")}</Button>
      </div>
    </div>
  );
}
