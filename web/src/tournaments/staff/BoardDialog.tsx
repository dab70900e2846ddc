/** All that staff can do to one board: any result, a correction, who goes through, and where it is played. */

import { sentences, t } from "../../text";
import { Alert } from "../../ui/errors";
import { Modal } from "../../ui/frames";
import { callOffChallenge, nameWinner, type Pairing, type Result, setResult, setVenue } from "../api";
import { useAction, useShown } from "../context";
import { Button } from "../controls";
import { nextRound } from "../facts";
import { hasRounds } from "../words";

export const PLAYED: Result[] = ["1-0", "1/2-1/2", "0-1"];

export function BoardDialog({ pairing, onClose }: { pairing: Pairing; onClose(): void }) {
  const { tournament, entrants, nameOf } = useShown();
  const { act, error } = useAction();
  const { id, board, round, seats, table, result, wooden, advances } = pairing;
  const [first, second] = seats.map(nameOf) as [string, string];
  const isLatest = round === nextRound(tournament) - 1 || tournament.any_order;
  const isUnderWay = !result && !advances && table !== null;
  const haveAccounts = seats.every((each) => entrants.get(each ?? "")?.player);

  const choice = (label: string, request: () => Promise<unknown>, isSo = false) => (
    <Button tone={isSo ? "primary" : undefined} onClick={async () => (await act(request)) && onClose()}>
      {label}
    </Button>
  );
  const outcome = (value: Result, label: string) =>
    choice(label, () => setResult(tournament.id, id, value), value === result);
  const advice = sentences(
    isUnderWay && t("tournaments.result_ends_game"),
    result && t("tournaments.correcting"),
    result && !isLatest && hasRounds(tournament) && t("tournaments.pairings_stand"),
    tournament.rated &&
      (!wooden
        ? t("tournaments.ratings_on_screen")
        : haveAccounts && result && PLAYED.includes(result) && t("tournaments.ratings_on_wood")),
  );

  return (
    <Modal title={t("tournaments.board", { board })} onClose={onClose}>
      <div class="stack board-dialog">
        {advice && <p class="notice">{advice}</p>}
        <Alert message={error} />
        <fieldset class="field">
          <legend>{t("tournaments.result")}</legend>
          {outcome("1-0", t("tournaments.won", { name: first }))}
          {outcome("1/2-1/2", t("tournaments.draw"))}
          {outcome("0-1", t("tournaments.won", { name: second }))}
        </fieldset>
        <fieldset class="field">
          <legend>{t("tournaments.forfeit")}</legend>
          {outcome("-+", t("tournaments.did_not_play", { name: first }))}
          {outcome("+-", t("tournaments.did_not_play", { name: second }))}
          {outcome("--", t("tournaments.neither_played"))}
        </fieldset>
        {tournament.format === "knockout" && isLatest && (
          <fieldset class="field">
            <legend>{t("tournaments.who_goes_through")}</legend>
            {seats.map((each) =>
              choice(
                t("tournaments.goes_through", { name: nameOf(each) }),
                () => nameWinner(tournament.id, id, each as string),
                each === advances,
              ),
            )}
          </fieldset>
        )}
        {!result && !advances && tournament.status === "running" && (
          <fieldset class="field">
            <legend>{t("tournaments.the_game")}</legend>
            {isUnderWay && choice(t("tournaments.abort"), () => setVenue(tournament.id, id, "hold"))}
            {!isUnderWay &&
              haveAccounts &&
              choice(t("tournaments.start_on_screen"), () => setVenue(tournament.id, id, "screen"))}
            {!wooden && choice(t("tournaments.move_to_wood"), () => setVenue(tournament.id, id, "wood"))}
            {tournament.format === "ladder" &&
              !isUnderWay &&
              choice(t("tournaments.call_off"), () => callOffChallenge(tournament.id, id))}
          </fieldset>
        )}
      </div>
    </Modal>
  );
}
