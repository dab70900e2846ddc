import { useState } from "preact/hooks";
import { openTable } from "../api/http";
import type { Options, Player, TimeControl } from "../api/types";
import type { Game } from "../games/game";
import { tablePath } from "../links";
import { Choice } from "../ui/Choice";
import { PlayerForm } from "../ui/PlayerForm";
import { timeControlName } from "../words";
import { OptionFields } from "./OptionFields";

const minutes = (initial: number, increment_s: number) => ({ initial_s: initial * 60, increment_s });
const CLOCKS = [undefined, minutes(1, 0), minutes(3, 2), minutes(5, 3), minutes(10, 5), minutes(30, 20)];

export function NewTableForm({ name, game, player }: { name: string; game: Game; player: Player | null }) {
  const [options, setOptions] = useState<Options>(
    Object.fromEntries(
      game.optionFields.flatMap((field) => ("initial" in field ? [[field.name, field.initial]] : [])),
    ),
  );
  const [clock, setClock] = useState<TimeControl>();
  const [chosenSeat, setChosenSeat] = useState<number>();
  const seats = [...game.seatNames.keys()].slice(0, Number(options.seats) || undefined);
  // Lowering the number of players can take away the chosen seat.
  const seat = seats.find((seat) => seat === chosenSeat);

  async function open() {
    const table = await openTable({ game: name, options, clock, seat, invite_only: true });
    location.assign(tablePath(table.id));
  }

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
    <PlayerForm
      player={player}
      submitLabel={seats.length > 2 ? "Play friends" : "Play a friend"}
      onSubmit={open}
    >
      <OptionFields fields={game.optionFields} onChange={(change) => setOptions({ ...options, ...change })} />
      <Choice
        legend="Clock (minutes + seconds a move)"
        values={CLOCKS}
        chosen={clock}
        label={timeControlName}
        onChoose={setClock}
      />
      <Choice
        legend="Your side"
        values={[undefined, ...seats]}
        chosen={seat}
        label={seatLabel}
        onChoose={setChosenSeat}
      />
    </PlayerForm>
  );
}
