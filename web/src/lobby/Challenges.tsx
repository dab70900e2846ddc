/** Shows a player the challenges that they have made and received, on any page. */

import "./challenges.css";
import type { Player } from "../api/types";
import { goToTable, tablePath } from "../links";
import { Announcer } from "../live/alerts/useAlerts";
import { PlayerForm, PlayerName } from "../members/players";
import { rich, t } from "../text";
import { formatRating } from "../text/format";
import { IconButton } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { Modal } from "../ui/frames";
import { acceptChallenge, type Challenge, closeChallenge } from "./api";
import { type Lobby, useLobby } from "./useLobby";
import { statusOf, termsOf } from "./words";

export function accept(lobby: Lobby, id: string): void {
  lobby.attempt(() => acceptChallenge(id).then(() => goToTable(id)));
}

/** Lets challenges reach a page that has no other use for the lobby. */
export function IncomingChallenges({ player }: { player: Player }) {
  return <Challenges lobby={useLobby(player, { goesToTable: false })} />;
}

/** The player's challenges, afloat at the foot of the window, and whatever holds up their last action. */
export function Challenges({ lobby }: { lobby: Lobby }) {
  const { player, awaitingName, failure } = lobby;
  const shown = lobby.refusal ? [] : lobby.challenges.filter((challenge) => statusOf(challenge, player));
  return (
    <>
      {(failure || shown.length > 0) && (
        <section class="challenges" aria-label={t("challenge.challenges")}>
          {failure && (
            <div class="challenge failure">
              <Alert message={failure} />
              <IconButton icon="close" label={t("challenge.dismiss")} onClick={lobby.clear} />
            </div>
          )}
          {shown.map((challenge) => (
            <Card key={challenge.id} challenge={challenge} lobby={lobby} />
          ))}
        </section>
      )}
      {awaitingName && (
        <Modal title={t("challenge.who_is_playing")} onClose={lobby.clear}>
          <PlayerForm
            player={player}
            submitLabel={t("challenge.play")}
            onSubmit={async () => void (await awaitingName())}
          />
        </Modal>
      )}
      <Announcer alerts={lobby.alerts} label={t("challenge.news_of_challenges")} />
    </>
  );
}

function Card({ challenge, lobby }: { challenge: Challenge; lobby: Lobby }) {
  const { id, challenger, rating, status } = challenge;
  const player = <PlayerName player={challenger} />;
  const incoming = challenger.id !== lobby.player?.id;
  const close = (how: "decline" | "cancel") => () => lobby.attempt(() => closeChallenge(id, how));
  return (
    <div class={incoming ? "challenge incoming" : "challenge"}>
      <div>
        {incoming ? (
          <strong>
            {rating === null
              ? rich("challenge.from", { player })
              : rich("challenge.from_rated", { player, rating: formatRating(rating) })}
          </strong>
        ) : (
          <strong>{statusOf(challenge, lobby.player)}</strong>
        )}
        <p class="small">{termsOf(challenge, lobby.player)}</p>
      </div>
      <div class="buttons">
        {incoming && (
          <button type="button" class="button primary" onClick={() => accept(lobby, id)}>
            {t("challenge.accept")}
          </button>
        )}
        {status === "accepted" && (
          <a class="button primary" href={tablePath(id)}>
            {t("challenge.go_to_the_game")}
          </a>
        )}
        {status === "open" ? (
          <button type="button" class="button" onClick={close(incoming ? "decline" : "cancel")}>
            {incoming ? t("challenge.decline") : t("challenge.cancel")}
          </button>
        ) : (
          <IconButton icon="close" label={t("challenge.dismiss")} onClick={() => lobby.dismiss(id)} />
        )}
      </div>
    </div>
  );
}
