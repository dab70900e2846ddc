import { useState } from "preact/hooks";
import type { Player } from "../api/types";
import { hasAccount } from "../api/who";
import { GAMES } from "../games/catalogue";
import type { Game } from "../games/game";
import { initialOptions, OptionFields } from "../home/OptionFields";
import { TermsFields, useTerms } from "../home/TermsFields";
import { Choice } from "../ui/Choice";
import { Modal } from "../ui/Modal";
import { PlayerForm } from "../ui/PlayerForm";
import { isolate } from "../words";
import type { Lobby } from "./useLobby";

interface Props {
  lobby: Lobby;
  /** Without one, the challenge is open to anyone. */
  opponent?: Player;
  initialGame?: string;
  onClose(): void;
}

/** A challenge is always for two. */
const fieldsOf = (name: string) => (GAMES[name] as Game).optionFields.filter(({ name }) => name !== "seats");
const freshly = (name: string) => ({ name, options: initialOptions(fieldsOf(name)) });

export function ChallengeForm({ lobby, opponent, initialGame = "chess", onClose }: Props) {
  const [{ name, options }, setGame] = useState(freshly(initialGame));
  const accounts = hasAccount(lobby.player) && hasAccount(opponent ?? lobby.player);
  const choices = useTerms([0, 1], options, accounts);

  async function send() {
    await lobby.send({ game: name, options, opponent: opponent?.id, ...choices.terms });
    onClose();
  }

  return (
    <Modal title={opponent ? `Challenge ${isolate(opponent.name)}` : "Your own terms"} onClose={onClose}>
      <PlayerForm
        player={lobby.player}
        submitLabel={opponent ? "Send the challenge" : "Find an opponent"}
        onSubmit={send}
      >
        <div class="ways">
          <Choice
            legend="Game"
            values={Object.keys(GAMES)}
            chosen={name}
            label={(name: string) => GAMES[name]?.title}
            onChoose={(name: string) => setGame(freshly(name))}
          />
        </div>
        <OptionFields
          key={name}
          fields={fieldsOf(name)}
          onChange={(change) => setGame({ name, options: { ...options, ...change } })}
        />
        <TermsFields game={GAMES[name] as Game} choices={choices} offerTakebacks />
      </PlayerForm>
    </Modal>
  );
}
