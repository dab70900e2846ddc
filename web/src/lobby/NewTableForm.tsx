/** Opens a table: for friends with a link, against the computer, or on one device. */

import { useState } from "preact/hooks";
import type { Options, Player } from "../api/types";
import { range } from "../games/Grid";
import type { Game } from "../games/game";
import { useIsOff } from "../lessons/LessonNotice";
import { goToTable } from "../links";
import { openTable } from "../live/api";
import { hasAccount, PlayerForm } from "../members/players";
import { t } from "../text";
import { formatNumber } from "../text/format";
import { Choice, Switch } from "../ui/forms";
import { type Level, LevelChoice } from "./LevelChoice";
import { useOdds } from "./Odds";
import { initialOptions, OptionFields } from "./OptionFields";
import { TermsFields, useTerms } from "./TermsFields";

const WAYS = ["link", "computer", "device"] as const;

export type Way = (typeof WAYS)[number];

/** Those that no lesson has turned off. */
export function useWays(): Way[] {
  const computerIsOff = useIsOff("computer");
  const lobbyIsOff = useIsOff("lobby");
  return WAYS.filter((way) => !(way === "computer" ? computerIsOff : lobbyIsOff));
}

interface Props {
  name: string;
  game: Game;
  player: Player | null;
  initialWay: Way;
  /** A position to play on from, in place of the choice of options. */
  start?: { options: Options; moves?: string[]; seat: number };
}

export function NewTableForm({ name, game, player, initialWay, start }: Props) {
  const [options, setOptions] = useState(start?.options ?? initialOptions(game.optionFields));
  const ways = useWays();
  const [chosenWay, setWay] = useState(initialWay);
  const way = ways.find((each) => each === chosenWay) ?? ways[0] ?? chosenWay;
  const [level, setLevel] = useState<Level>(2);
  const [chosenFriends, setChosenFriends] = useState(0);
  const [listed, setListed] = useState(false);
  const seats = [...game.seatNames.keys()].slice(0, Number(options.seats) || undefined);
  const odds = useOdds({
    game: name,
    options,
    possible: way !== "device" && seats.length === 2 && !start,
    usualGiver: Number(way === "computer"),
  });
  const ratable = way === "link" && hasAccount(player) && !start && !odds.kind;
  const choices = useTerms(game, seats, options, ratable, start?.seat);
  const { clock, seat } = choices.terms;
  // Lowering the number of players can take away the seats left for friends.
  const friends = Math.max(0, Math.min(chosenFriends, seats.length - 2));

  async function open() {
    const computer_seats = friends
      ? seats.filter((other) => other !== seat).slice(friends + 1 - seats.length)
      : undefined;
    const terms = {
      link: { ...choices.terms, invite_only: !listed },
      computer: { clock, seat, computer: level, computer_seats, invite_only: friends > 0 && !listed },
      device: { pass_and_play: true },
    }[way];
    const table = await openTable(odds.applyTo({ game: name, options, moves: start?.moves, ...terms }));
    goToTable(table.id);
  }

  const submitLabel = {
    link: seats.length > 2 ? t("new_table.play_friends") : t("new_table.play_a_friend"),
    computer: t("new_table.play_the_computer"),
    device: t("new_table.play_on_this_device"),
  }[way];

  return (
    <PlayerForm player={player} submitLabel={submitLabel} onSubmit={open}>
      <div class="ways">
        <Choice
          legend={t("new_table.how_to_play")}
          values={ways}
          chosen={way}
          label={(way: Way) => t(`new_table.way.${way}`)}
          onChoose={setWay}
        />
      </div>
      {!start && (
        <OptionFields
          fields={game.optionFields}
          onChange={(change) => setOptions({ ...options, ...change })}
        />
      )}
      {way === "computer" && (
        <div class="numerals stack">
          <LevelChoice game={name} chosen={level} onChoose={setLevel} />
          {seats.length > 2 && (
            <Choice
              legend={t("new_table.seats_to_keep_for_friends")}
              values={range(seats.length - 1)}
              chosen={friends}
              label={formatNumber}
              onChoose={setChosenFriends}
            />
          )}
        </div>
      )}
      {/* Hidden but kept, so that its choices survive a look at another way to play. */}
      <fieldset class="terms stack" hidden={way === "device"} disabled={way === "device"}>
        <TermsFields game={game} choices={choices} odds={odds} offerTakebacks={way === "link"} />
        {(way === "link" || friends > 0) && (
          <Switch label={t("new_table.let_anyone_join_from_lobby")} on={listed} onChange={setListed} />
        )}
      </fieldset>
    </PlayerForm>
  );
}
