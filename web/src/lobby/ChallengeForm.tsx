/** Makes a challenge to one player, or a seek on terms of one's own. */

import type { Player } from "../api/types";
import { gameNamed } from "../games/catalogue";
import { hasAccount, PlayerForm } from "../members/players";
import { t } from "../text";
import { isolate } from "../text/format";
import { Modal } from "../ui/frames";
import { GameForTwo, useGameForTwo } from "./GameForTwo";
import { useOdds } from "./Odds";
import { TermsFields, useTerms } from "./TermsFields";
import type { Lobby } from "./useLobby";

interface Props {
  lobby: Lobby;
  /** Without one, the challenge is open to anyone. */
  opponent?: Player;
  initialGame?: string;
  onClose(): void;
}

export function ChallengeForm({ lobby, opponent, initialGame, onClose }: Props) {
  const [chosen, choose] = useGameForTwo(initialGame);
  const game = gameNamed(chosen.game);
  const accounts = hasAccount(lobby.player) && hasAccount(opponent ?? lobby.player);
  const odds = useOdds({
    ...chosen,
    possible: Boolean(opponent),
    players: opponent && [lobby.player, opponent],
  });
  const choices = useTerms(game, [0, 1], chosen.options, accounts && !odds.kind);

  async function send() {
    await lobby.send(odds.applyTo({ ...chosen, opponent: opponent?.id, ...choices.terms }));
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
        <GameForTwo chosen={chosen} onChoose={choose} />
        <TermsFields game={game} choices={choices} odds={odds} offerTakebacks />
      </PlayerForm>
    </Modal>
  );
}
