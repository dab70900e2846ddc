import "./terms.css";
import { useState } from "preact/hooks";
import type { Options, TimeControl } from "../api/types";
import type { Game } from "../games/game";
import { Choice } from "../ui/Choice";
import { ClockChoice } from "./ClockChoice";

interface Wishes {
  clock?: TimeControl;
  seat?: number;
  takebacks?: boolean;
  rated?: boolean;
}

/** `terms` are the wishes that can be granted: a change elsewhere in the form may rule out a seat or a rating. */
export function useTerms(seats: number[], options: Options, betweenAccounts: boolean) {
  const [wishes, setWishes] = useState<Wishes>({});
  const ratable = betweenAccounts && seats.length === 2 && (options.fen ?? options.number) === undefined;
  const { clock, takebacks } = wishes;
  const seat = seats.find((seat) => seat === wishes.seat);
  const terms: Wishes = ratable && wishes.rated ? { clock, rated: true } : { clock, seat, takebacks };
  return { terms, seats, ratable, wish: (change: Wishes) => setWishes({ ...wishes, ...change }) };
}

interface Props {
  game: Game;
  choices: ReturnType<typeof useTerms>;
  offerTakebacks: boolean;
}

export function TermsFields({ game, choices: { terms, seats, ratable, wish }, offerTakebacks }: Props) {
  function seatLabel(seat?: number) {
    if (seat === undefined) return "Random";
    return (
      <>
        <game.SeatIcon seat={seat} />
        {game.seatNames[seat]}
      </>
    );
  }

  return (
    <>
      <ClockChoice onChoose={(clock) => wish({ clock })} />
      {ratable && <Switch label="Rated" on={terms.rated} onChange={(rated) => wish({ rated })} />}
      {terms.rated ? (
        <p class="muted small">A rated game has random sides and no takebacks.</p>
      ) : (
        <Choice
          legend="Your side"
          values={[undefined, ...seats]}
          chosen={terms.seat}
          label={seatLabel}
          onChoose={(seat?: number) => wish({ seat })}
        />
      )}
      {offerTakebacks && !terms.rated && (
        <Switch label="Allow takebacks" on={terms.takebacks} onChange={(takebacks) => wish({ takebacks })} />
      )}
    </>
  );
}

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on?: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <label class="switch">
      <input type="checkbox" checked={Boolean(on)} onChange={() => onChange(!on)} />
      {label}
    </label>
  );
}
