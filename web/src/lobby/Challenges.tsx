import "./challenges.css";
import { acceptChallenge, type Challenge, closeChallenge } from "../api/lobby";
import type { Player } from "../api/types";
import { goToTable, tablePath } from "../links";
import { Announcer } from "../notices/Herald";
import { Alert } from "../ui/Alert";
import { IconButton } from "../ui/IconButton";
import { Modal } from "../ui/Modal";
import { PlayerForm } from "../ui/PlayerForm";
import { PlayerName } from "../ui/PlayerName";
import { type Lobby, useLobby } from "./useLobby";
import { standing, termsOf } from "./words";

export function accept(lobby: Lobby, id: string): void {
  lobby.attempt(() => acceptChallenge(id).then(() => goToTable(id)));
}

/** Lets challenges reach a page that has no other use for the lobby. */
export function Doorbell({ player }: { player: Player }) {
  return <Challenges lobby={useLobby(player, { leads: false })} />;
}

/** The player's challenges, afloat at the foot of the window, and whatever holds up their last errand. */
export function Challenges({ lobby }: { lobby: Lobby }) {
  const { player, unnamed, failure } = lobby;
  const shown = lobby.refusal ? [] : lobby.challenges.filter((challenge) => standing(challenge, player));
  return (
    <>
      {(failure || shown.length > 0) && (
        <section class="challenges" aria-label="Challenges">
          {failure && (
            <div class="challenge failure">
              <Alert message={failure} />
              <IconButton icon="close" label="Dismiss" onClick={lobby.clear} />
            </div>
          )}
          {shown.map((challenge) => (
            <Card key={challenge.id} challenge={challenge} lobby={lobby} />
          ))}
        </section>
      )}
      {unnamed && (
        <Modal title="Who is playing?" onClose={lobby.clear}>
          <PlayerForm player={player} submitLabel="Play" onSubmit={async () => void (await unnamed())} />
        </Modal>
      )}
      <Announcer herald={lobby.herald} label="News of challenges" />
    </>
  );
}

function Card({ challenge, lobby }: { challenge: Challenge; lobby: Lobby }) {
  const { id, challenger, rating, status } = challenge;
  const incoming = challenger.id !== lobby.player?.id;
  const close = (how: "decline" | "cancel") => () => lobby.attempt(() => closeChallenge(id, how));
  return (
    <div class={incoming ? "challenge incoming" : "challenge"}>
      <div>
        {incoming ? (
          <strong>
            <PlayerName player={challenger} />
            {rating !== null && ` (${Math.round(rating)})`} challenges you
          </strong>
        ) : (
          <strong>{standing(challenge, lobby.player)}</strong>
        )}
        <p class="small">{termsOf(challenge, lobby.player)}</p>
      </div>
      <div class="buttons">
        {incoming && (
          <button type="button" class="button primary" onClick={() => accept(lobby, id)}>
            Accept
          </button>
        )}
        {status === "accepted" && (
          <a class="button primary" href={tablePath(id)}>
            Go to the game
          </a>
        )}
        {status === "open" ? (
          <button type="button" class="button" onClick={close(incoming ? "decline" : "cancel")}>
            {incoming ? "Decline" : "Cancel"}
          </button>
        ) : (
          <IconButton icon="close" label="Dismiss" onClick={() => lobby.dismiss(id)} />
        )}
      </div>
    </div>
  );
}
