/** The terms that tables and challenges share: clock, rating, side and takebacks. */

import "./terms.css";
import { useState } from "preact/hooks";
import type { Options, TimeControl } from "../api/types";
import type { Game } from "../games/game";
import { t } from "../text";
import { Choice, Switch } from "../ui/forms";
import { ClockChoice } from "./ClockChoice";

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
  const ratable = betweenAccounts && seats.length === 2 && (game.isRatable?.(options) ?? true);
  const { clock, takebacks } = chosen;
  const seat = seats.find((seat) => seat === chosen.seat);
  const terms: Choices = ratable && chosen.rated ? { clock, rated: true } : { clock, seat, takebacks };
  return { terms, seats, ratable, choose: (change: Choices) => setChosen({ ...chosen, ...change }) };
}

interface Props {
  game: Game;
  choices: ReturnType<typeof useTerms>;
  offerTakebacks: boolean;
}

export function TermsFields({ game, choices: { terms, seats, ratable, choose }, offerTakebacks }: Props) {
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
      <ClockChoice onChoose={(clock) => choose({ clock })} />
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
