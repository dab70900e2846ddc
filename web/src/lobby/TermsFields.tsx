/** The terms that tables and challenges share: clock, odds, rating, side and takebacks. */

import "./terms.css";
import { useState } from "preact/hooks";
import type { Options, TimeControl } from "../api/types";
import type { Game } from "../games/game";
import { timeOdds } from "../live/clockWords";
import { t } from "../text";
import { Choice, Switch } from "../ui/forms";
import { seatedClock } from "./CustomClock";
import { type Odds, OddsAndClock } from "./Odds";

interface Choices {
  clock?: TimeControl;
  seat?: number;
  takebacks?: boolean;
  rated?: boolean;
}

/** `terms` are the choices that can be granted: a change elsewhere in the form may rule out a seat or a rating. */
export function useTerms(
  game: Game,
  seats: number[],
  options: Options,
  betweenAccounts: boolean,
  initialSeat?: number,
) {
  const [chosen, setChosen] = useState<Choices>({ seat: initialSeat });
  const isEven = timeOdds(chosen.clock).length === 0;
  const ratable = betweenAccounts && isEven && seats.length === 2 && (game.isRatable?.(options) ?? true);
  const { takebacks } = chosen;
  const seat = seats.find((seat) => seat === chosen.seat);
  const clock = seatedClock(chosen.clock, seats, seat);
  const terms: Choices = ratable && chosen.rated ? { clock, rated: true } : { clock, seat, takebacks };
  return { terms, seats, ratable, choose: (change: Choices) => setChosen({ ...chosen, ...change }) };
}

interface Props {
  game: Game;
  choices: ReturnType<typeof useTerms>;
  odds: Odds;
  offerTakebacks: boolean;
}

export function TermsFields({
  game,
  choices: { terms, seats, ratable, choose },
  odds,
  offerTakebacks,
}: Props) {
  function seatLabel(seat?: number) {
    if (seat === undefined) return t("terms.random");
    return (
      <>
        <game.SeatIcon seat={seat} />
        {game.seatNames[seat]}
      </>
    );
  }

  return (
    <>
      <OddsAndClock
        odds={odds}
        names={[t("odds.me"), t("odds.my_opponent")]}
        clock={terms.clock}
        exactTimes
        onClock={(clock) => choose({ clock })}
      />
      {ratable && (
        <Switch label={t("terms.rated")} on={terms.rated} onChange={(rated) => choose({ rated })} />
      )}
      {terms.rated ? (
        <p class="muted small">{t("terms.about_rated")}</p>
      ) : (
        <Choice
          legend={t("terms.your_side")}
          values={[undefined, ...seats]}
          chosen={terms.seat}
          label={seatLabel}
          onChoose={(seat?: number) => choose({ seat })}
        />
      )}
      {offerTakebacks && !terms.rated && (
        <Switch
          label={t("terms.allow_takebacks")}
          on={terms.takebacks}
          onChange={(takebacks) => choose({ takebacks })}
        />
      )}
    </>
  );
}
