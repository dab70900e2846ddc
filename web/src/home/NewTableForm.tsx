import { useState } from "preact/hooks";
import { openTable } from "../api/http";
import type { Player, TimeControl } from "../api/types";
import type { Game } from "../games/game";
import { tablePath } from "../links";
import { Choice } from "../ui/Choice";
import { PlayerForm } from "../ui/PlayerForm";
import { ClockChoice } from "./ClockChoice";
import { initialOptions, OptionFields } from "./OptionFields";

export function NewTableForm({ name, game, player }: { name: string; game: Game; player: Player | null }) {
  const [options, setOptions] = useState(initialOptions(game.optionFields));
  const [sharing, setSharing] = useState(false);
  const [takebacks, setTakebacks] = useState(false);
  const [clock, setClock] = useState<TimeControl>();
  const [chosenSeat, setChosenSeat] = useState<number>();
  const seats = [...game.seatNames.keys()].slice(0, Number(options.seats) || undefined);
  // Lowering the number of players can take away the chosen seat.
  const seat = seats.find((seat) => seat === chosenSeat);

  async function open() {
    const terms = sharing ? { pass_and_play: true } : { clock, seat, takebacks, invite_only: true };
    const table = await openTable({ game: name, options, ...terms });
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

  const byLink = seats.length > 2 ? "Play friends" : "Play a friend";
  return (
    <PlayerForm player={player} submitLabel={sharing ? "Play on this device" : byLink} onSubmit={open}>
      <div class="halves">
        <Choice
          legend="How to play"
          values={[false, true]}
          chosen={sharing}
          label={(sharing) => (sharing ? "Pass and play" : "Send a link")}
          onChoose={setSharing}
        />
      </div>
      <OptionFields fields={game.optionFields} onChange={(change) => setOptions({ ...options, ...change })} />
      {/* Hidden but kept, so that its choices survive a look at the other way to play. */}
      <fieldset class="terms stack" hidden={sharing} disabled={sharing}>
        <ClockChoice onChoose={setClock} />
        <Choice
          legend="Your side"
          values={[undefined, ...seats]}
          chosen={seat}
          label={seatLabel}
          onChoose={setChosenSeat}
        />
        <label class="switch">
          <input type="checkbox" checked={takebacks} onChange={() => setTakebacks(!takebacks)} />
          Allow takebacks
        </label>
      </fieldset>
    </PlayerForm>
  );
}
