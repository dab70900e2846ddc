/** Chooses a game for two seats, and its options. */

import "./terms.css";
import { useState } from "preact/hooks";
import { allGames, firstGame, gameNamed } from "../games/catalogue";
import { t } from "../text";
import { Choice } from "../ui/forms";
import { initialOptions, OptionFields } from "./OptionFields";

const fieldsOf = (game: string) => gameNamed(game).optionFields.filter(({ name }) => name !== "seats");
const freshly = (game: string) => ({ game, options: initialOptions(fieldsOf(game)) });

type Chosen = ReturnType<typeof freshly>;

export function useGameForTwo(initial = firstGame()) {
  return useState(freshly(initial));
}

export function GameForTwo({ chosen, onChoose }: { chosen: Chosen; onChoose(chosen: Chosen): void }) {
  const { game, options } = chosen;
  return (
    <>
      <div class="ways">
        <Choice
          legend={t("challenge.game")}
          values={Object.keys(allGames())}
          chosen={game}
          label={(name: string) => gameNamed(name).title}
          onChoose={(name: string) => onChoose(freshly(name))}
        />
      </div>
      <OptionFields
        key={game}
        fields={fieldsOf(game)}
        onChange={(change) => onChoose({ game, options: { ...options, ...change } })}
      />
    </>
  );
}
