/** The boards of a round, with their results. Those who run the tournament tap them in here. */

import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { gameAt } from "../games/catalogue";
import { tablePath } from "../links";
import { facts, t } from "../text";
import { IconButton } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { fetchPairings, type Pairing, type Result, setResult } from "./api";
import { useAction, useShown } from "./context";
import { Button } from "./controls";
import { nextRound, unfinished } from "./facts";
import { BoardDialog, PLAYED } from "./staff/BoardDialog";
import { hasRounds, resultName } from "./words";

export function Pairings() {
  const { tournament } = useShown();
  const latest = nextRound(tournament) - 1;
  const [turned, turn] = useState<{ to: number; latest: number }>();
  const [opened, open] = useState<string>();
  const [firstOwed] = useState(unfinished(tournament.pairings)[0]?.round);
  const usual = (tournament.any_order && firstOwed) || latest;
  // A new round takes the page with it.
  const round = turned?.latest === latest ? turned.to : usual;
  const { pairings, error } = useRound(round);
  const inDialog = pairings?.find(({ id }) => id === opened);
  return (
    <>
      {hasRounds(tournament) && (
        <div class="pager">
          <IconButton
            icon="previous"
            label={t("tournaments.earlier_round")}
            disabled={round <= 1}
            onClick={() => turn({ to: round - 1, latest })}
          />
          <h2 aria-live="polite">{t("tournaments.round", { round })}</h2>
          <IconButton
            icon="next"
            label={t("tournaments.later_round")}
            disabled={round >= latest}
            onClick={() => turn({ to: round + 1, latest })}
          />
        </div>
      )}
      <Alert message={error} />
      {pairings?.length === 0 && <p class="muted">{t("tournaments.no_games")}</p>}
      <ul class="pairing-rows">
        {pairings?.map((pairing) => (
          <Row key={pairing.id} pairing={pairing} onOpen={() => open(pairing.id)} />
        ))}
      </ul>
      {inDialog && <BoardDialog pairing={inDialog} onClose={() => open(undefined)} />}
    </>
  );
}

/** In the order of the boards, or where there are no rounds, the unfinished and then the newest first. */
function useRound(round: number): { pairings?: Pairing[]; error?: string } {
  const { tournament } = useShown();
  const { id, version, draft, any_order } = tournament;
  const inView = !draft && (any_order || round === tournament.round);
  const { value, error } = useFetched(
    async () => (inView || round < 1 ? undefined : fetchPairings(id, { round })),
    [round, version],
  );
  const order = (one: Pairing, other: Pairing) =>
    hasRounds(tournament)
      ? one.board - other.board
      : Number(!other.result) - Number(!one.result) || other.board - one.board;
  const pairings = (inView ? tournament : value)?.pairings.filter((each) => each.round === round).sort(order);
  return { pairings, error };
}

function Row({ pairing, onOpen }: { pairing: Pairing; onOpen(): void }) {
  const { tournament, me, nameOf } = useShown();
  const { act, error } = useAction();
  const { id, board, seats, table, result, wooden, advances, scored } = pairing;
  const { SeatIcon } = gameAt(tournament);
  const isBye = seats[1] === null;
  // Rows move as games begin in an arena or a ladder, so that a tap could land on another's result.
  const isTapped = tournament.you_run && wooden && !isBye && hasRounds(tournament);
  const isShownByTaps = isTapped && (result === null || PLAYED.includes(result));
  const note = facts(
    !result &&
      !advances &&
      !isTapped &&
      (wooden ? t("tournaments.wooden") : !table && t("tournaments.not_begun")),
    advances && t("tournaments.goes_through", { name: nameOf(advances) }),
    !scored && t("tournaments.not_scored"),
  );

  function tap(tapped: Result) {
    if (tapped === result) return;
    if (result || advances) onOpen();
    else act(() => setResult(tournament.id, id, tapped));
  }

  return (
    <li class={me && seats.includes(me.id) ? "mine" : undefined}>
      <span class="board-number">{board}</span>
      <div class="sitters">
        {seats.map(
          (entrant, seat) =>
            entrant && (
              <span>
                {!isBye && <SeatIcon seat={seat} />}
                {nameOf(entrant)}
              </span>
            ),
        )}
        {note && <small class="muted">{note}</small>}
      </div>
      <div class={isShownByTaps ? "outcome taps" : "outcome"}>
        {isShownByTaps ? (
          PLAYED.map((each) => (
            <button
              type="button"
              class={each === result ? "button primary" : "button"}
              aria-label={t("tournaments.result_on_board", { result: resultName(each), board })}
              aria-pressed={each === result}
              onClick={() => tap(each)}
            >
              {resultName(each)}
            </button>
          ))
        ) : tournament.you_run && wooden && !result ? (
          <Button onClick={onOpen}>{t("tournaments.result")}</Button>
        ) : table ? (
          <a class="button" href={tablePath(table)}>
            {result ? resultName(result) : t("tournaments.watch")}
          </a>
        ) : (
          <strong>{isBye ? t("tournaments.bye") : result && resultName(result)}</strong>
        )}
        {tournament.you_run && !isBye && (
          <IconButton icon="more" label={t("tournaments.more_for_board", { board })} onClick={onOpen} />
        )}
      </div>
      <Alert message={error} />
    </li>
  );
}
