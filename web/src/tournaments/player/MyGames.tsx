/** A player's own games that are still to be played, or else what they are waiting for. */

import { gameAt } from "../../games/catalogue";
import { tablePath } from "../../links";
import { sentences, t } from "../../text";
import { Alert } from "../../ui/errors";
import { callOffChallenge, type Entrant, type Pairing, setVenue, type Tournament } from "../api";
import { useAction, useShown } from "../context";
import { Button } from "../controls";
import { unfinished } from "../facts";
import { fateOf, hasRounds, opponentOf } from "../words";

export function MyGames({ me }: { me: Entrant }) {
  const { tournament } = useShown();
  const { status, format, draft, pairings } = tournament;
  const mine = draft ? [] : pairings.filter(({ seats }) => seats.includes(me.id));
  // Once it is over, only a game that is still on screen matters.
  const owed = unfinished(mine).filter(({ table }) => table || status === "running");
  const isLate = mine.some(({ scored }) => !scored);
  const isWaiting = status === "running" && owed.length === 0 && me.attendance === "in";
  return (
    <>
      {owed.map((pairing) => (
        <Game key={pairing.id} pairing={pairing} me={me} />
      ))}
      {isWaiting && format !== "ladder" && <p class="lead">{whyWaiting(tournament, me, mine.at(-1))}</p>}
      {format === "arena" && (status === "running" || isLate || owed.length > 0) && (
        <p class="muted small">
          {status === "running" ? t("tournaments.late_games") : t("tournaments.your_late_game")}
        </p>
      )}
    </>
  );
}

function whyWaiting(tournament: Tournament, me: Entrant, last?: Pairing): string {
  const { format, round, rounds, any_order, draft } = tournament;
  if (format === "arena") return t("tournaments.finding_opponent");
  if (any_order) return t("tournaments.all_played");
  if (draft) return t("tournaments.wait_for_round");
  const next = round === rounds ? t("tournaments.wait_for_end") : t("tournaments.wait_for_round");
  if (!last && format === "knockout") return t("tournaments.knocked_out");
  if (!last) return sentences(t("tournaments.not_this_round", { round }), next);
  const fate = last.advances ? (last.advances === me.id ? "won" : "lost") : fateOf(last, me.id);
  if (format === "knockout" && (fate === "lost" || fate === "forfeited")) return t("tournaments.knocked_out");
  return sentences(t("tournaments.your_round", { fate, round }), next);
}

function Game({ pairing, me }: { pairing: Pairing; me: Entrant }) {
  const { tournament, nameOf } = useShown();
  const { act, error } = useAction();
  const { id, board, seats, table, wooden } = pairing;
  const { SeatIcon, seatNames } = gameAt(tournament);
  const seat = seats.indexOf(me.id);
  const name = nameOf(opponentOf(pairing, me.id));
  const isChallenge = tournament.format === "ladder" && !table;
  const isDefender = isChallenge && seat === 1;
  const mayStart = !table && !wooden && (tournament.any_order || isDefender);

  async function start() {
    const { pairings } = await setVenue(tournament.id, id, "screen");
    const opened = pairings.find((each) => each.id === id)?.table;
    if (opened) location.assign(tablePath(opened));
  }

  return (
    <div class="my-game">
      <div>
        <p class="lead">
          <SeatIcon seat={seat} />
          {isChallenge
            ? t("tournaments.your_challenge", { name, isDefender })
            : t("tournaments.you_play", { name, side: seatNames[seat] ?? "" })}
        </p>
        {wooden && (
          <p>
            {hasRounds(tournament) && !tournament.any_order
              ? t("tournaments.go_to_wood", { board })
              : t("tournaments.play_on_wood")}
          </p>
        )}
        {!wooden && !table && !mayStart && (
          <p>{isChallenge ? t("tournaments.wait_for_answer") : t("tournaments.on_hold")}</p>
        )}
      </div>
      <div class="actions">
        {table && (
          <a class="button primary" href={tablePath(table)}>
            {t("tournaments.go_to_game")}
          </a>
        )}
        {mayStart && (
          <Button tone="primary" onClick={() => act(start)}>
            {isChallenge ? t("tournaments.accept") : t("tournaments.start_game")}
          </Button>
        )}
        {isChallenge && (
          <Button onClick={() => act(() => callOffChallenge(tournament.id, id))}>
            {isDefender ? t("tournaments.decline") : t("tournaments.call_off")}
          </Button>
        )}
      </div>
      <Alert message={error} />
    </div>
  );
}
