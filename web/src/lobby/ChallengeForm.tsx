/** Makes a challenge to one player, or a seek on terms of one's own. */

import { useState } from "preact/hooks";
import type { Player } from "../api/types";
import { allGames, firstGame, gameNamed } from "../games/catalogue";
import { hasAccount, PlayerForm } from "../members/players";
import { t } from "../text";
import { isolate } from "../text/format";
import { Choice } from "../ui/forms";
import { Modal } from "../ui/frames";
import { initialOptions, OptionFields } from "./OptionFields";
import { TermsFields, useTerms } from "./TermsFields";
import type { Lobby } from "./useLobby";

interface Props {
  lobby: Lobby;
  /** Without one, the challenge is open to anyone. */
  opponent?: Player;
  initialGame?: string;
  onClose(): void;
}

/** A challenge is always for two. */
const fieldsOf = (name: string) => gameNamed(name).optionFields.filter(({ name }) => name !== "seats");
const freshly = (name: string) => ({ name, options: initialOptions(fieldsOf(name)) });

export function ChallengeForm({ lobby, opponent, initialGame = firstGame(), onClose }: Props) {
  const [{ name, options }, setGame] = useState(freshly(initialGame));
  const accounts = hasAccount(lobby.player) && hasAccount(opponent ?? lobby.player);
  const choices = useTerms(gameNamed(name), [0, 1], options, accounts);

  async function send() {
    await lobby.send({ game: name, options, opponent: opponent?.id, ...choices.terms });
    onClose();
  }

  return (
    <Modal
      title={
        opponent ? t("challenge.named", { name: isolate(opponent.name) }) : t("challenge.your_own_terms")
      }
      onClose={onClose}
    >
      <PlayerForm
        player={lobby.player}
        submitLabel={opponent ? t("challenge.send_the_challenge") : t("challenge.find_an_opponent")}
        onSubmit={send}
      >
        <div class="ways">
          <Choice
            legend={t("challenge.game")}
            values={Object.keys(allGames())}
            chosen={name}
            label={(name: string) => gameNamed(name).title}
            onChoose={(name: string) => setGame(freshly(name))}
          />
        </div>
        <OptionFields
          key={name}
          fields={fieldsOf(name)}
          onChange={(change) => setGame({ name, options: { ...options, ...change } })}
        />
        <TermsFields game={gameNamed(name)} choices={choices} offerTakebacks />
      </PlayerForm>
    </Modal>
  );
}
