/** One round on paper: its pairings by board and by name, or a slip for each board's result. */

import { useFetched } from "../../api/http";
import { gameAt, seatName } from "../../games/catalogue";
import { facts, t } from "../../text";
import { formatNumber, isolate } from "../../text/format";
import { Alert } from "../../ui/errors";
import { fetchPairings, type Pairing, type Tournament } from "../api";
import { byName } from "../byName";
import { entrantsById, hasRounds, resultName, roundName } from "../words";

interface Props {
  tournament: Tournament;
  round: number;
}

type ListProps = Props & { pairings: Pairing[] };

export function RoundSheet({ tournament, round, slips }: Props & { slips: boolean }) {
  const { id, version } = tournament;
  const { value, error } = useFetched(
    async () => (round > 0 ? (await fetchPairings(id, { round })).pairings : []),
    [id, version, round],
  );
  if (!value) return <Alert message={error} />;
  const pairings = value.filter(({ result }) => hasRounds(tournament) || result === null);
  if (pairings.length === 0) return <p class="muted">{t("print.nobody_is_paired")}</p>;
  const props = { tournament, round, pairings };
  if (slips) return <Slips {...props} />;
  return (
    <>
      <ByBoard {...props} />
      <ByName {...props} />
    </>
  );
}

function ByBoard({ tournament, pairings }: ListProps) {
  const entrants = entrantsById(tournament);
  const game = gameAt(tournament);
  return (
    <table class="by-board">
      <thead>
        <tr>
          <th scope="col">{t("print.board")}</th>
          <th scope="col">{seatName(game, 0)}</th>
          <th scope="col">{t("print.result")}</th>
          <th scope="col">{seatName(game, 1)}</th>
        </tr>
      </thead>
      <tbody>
        {pairings.map(({ board, seats: [first, second], result }) => (
          <tr>
            <td>{second && formatNumber(board)}</td>
            <td>
              <bdi>{entrants.get(first)?.name}</bdi>
            </td>
            <td>{second ? result && resultName(result) : t("event.bye")}</td>
            <td>
              <bdi>{entrants.get(second ?? "")?.name}</bdi>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ByName({ tournament, pairings }: ListProps) {
  return (
    <section class="by-name">
      <h3>{t("wall.find_your_board")}</h3>
      <ul>
        {byName(tournament, pairings).map(({ entrant, pairing, seat, opponent }) => (
          <li>
            <bdi>{entrant.name}</bdi>
            <strong>
              {opponent
                ? facts(formatNumber(pairing.board), seatName(gameAt(tournament), seat))
                : t("event.bye")}
            </strong>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A game on screen reports itself, so only wooden boards have slips. */
function Slips({ tournament, round, pairings }: ListProps) {
  const entrants = entrantsById(tournament);
  const wooden = pairings.filter(({ seats, wooden }) => wooden && seats[1]);
  if (wooden.length === 0) return <p class="muted">{t("print.no_wooden_boards")}</p>;
  return (
    <ul class="result-slips">
      {wooden.map(({ board, seats }) => (
        <li>
          <p>
            <strong>{t("playing.board", { board })}</strong>
            <span>
              {facts(isolate(tournament.name), hasRounds(tournament) && roundName(tournament, round))}
            </span>
          </p>
          {seats.map((id, seat) => (
            <p class="signing">
              <small>{seatName(gameAt(tournament), seat)}</small>
              <bdi>{entrants.get(id ?? "")?.name}</bdi>
              <small>{t("print.signed")}</small>
            </p>
          ))}
          <p class="ticks">
            {[0, 1].map((seat) => (
              <span>{t("print.side_won", { side: seatName(gameAt(tournament), seat) })}</span>
            ))}
            <span>{t("table.draw")}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
