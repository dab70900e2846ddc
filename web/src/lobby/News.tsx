/** Shows a player their challenges and their news, on every page. */

import "./news.css";
import { useEffect, useState } from "preact/hooks";
import { followPath, goToTable, tableInAddress, tablePath, tournamentPath } from "../links";
import { Announcer } from "../live/alerts/useAlerts";
import { PlayerForm, PlayerName } from "../members/players";
import { preference } from "../preferences/store";
import { rich, t } from "../text";
import { formatNumber, formatRating } from "../text/format";
import { IconButton } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { Modal } from "../ui/frames";
import { acceptChallenge, type Challenge, closeChallenge, hearNews } from "./api";
import type { Notice } from "./notices";
import { type Lobby, useLobby } from "./useLobby";
import { useSteady } from "./useSteady";

export function accept(lobby: Lobby, id: string): void {
  lobby.attempt(() => acceptChallenge(id).then(() => goToTable(id)));
}

/** Cards afloat at the foot of the window, and whatever holds up the player's last action. */
export function News() {
  const { notices, failure, awaitingName, alerts } = useLobby();
  return (
    <>
      {!tableInAddress() && (failure || notices.length > 0) && <Cards afloat />}
      {awaitingName && <WhoIsPlaying action={awaitingName} />}
      <Announcer alerts={alerts} label={t("challenge.news_of_challenges")} />
    </>
  );
}

/** Nothing may float over a board, so there the news is a line in the masthead, which opens the cards. */
export function NewsLine() {
  const { notices, failure } = useLobby();
  const [open, setOpen] = useState(false);
  const headline = notices[0]?.headline ?? failure;
  useEffect(() => {
    if (!headline) setOpen(false);
  }, [headline]);
  if (!tableInAddress() || !headline) return null;
  return (
    <aside class="news-line" aria-label={t("news.news")}>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>{headline}</span>
        {notices.length > 1 && <b>{formatNumber(notices.length)}</b>}
      </button>
      {open && (
        <Modal title={t("news.news")} onClose={() => setOpen(false)}>
          <Cards />
        </Modal>
      )}
    </aside>
  );
}

function WhoIsPlaying({ action }: { action(): Promise<unknown> }) {
  const { player, clear } = useLobby();
  const steady = useSteady();
  return (
    // The second half of a double tap would land on the backdrop, and close it.
    <div onPointerDownCapture={(event) => steady || event.stopPropagation()}>
      <Modal title={t("challenge.who_is_playing")} onClose={clear}>
        <PlayerForm
          player={player}
          submitLabel={t("challenge.play")}
          onSubmit={async () => void (await action())}
        />
      </Modal>
    </div>
  );
}

function Cards({ afloat }: { afloat?: boolean }) {
  const { notices, failure, clear } = useLobby();
  return (
    <section class={afloat ? "notices afloat" : "notices"} aria-label={t("challenge.challenges")}>
      {failure && (
        <div class="notice-card failure">
          <Alert message={failure} />
          <IconButton icon="close" label={t("challenge.dismiss")} onClick={clear} />
        </div>
      )}
      {notices.map((notice) => (
        <Card key={notice.id} notice={notice} />
      ))}
    </section>
  );
}

function Card({
  notice: { id, headline, terms, urgent, challenge, table, ladder, led },
}: {
  notice: Notice;
}) {
  const lobby = useLobby();
  const steady = useSteady();
  const open = challenge?.status === "open";
  const incoming = open && challenge.challenger.id !== lobby.player?.id;
  const close = (how: "decline" | "cancel") => () => lobby.attempt(() => closeChallenge(id, how));
  const button = (label: string, onPress: () => void, primary = false) => (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-disabled={!steady}
      onClick={() => steady && onPress()}
    >
      {label}
    </button>
  );
  return (
    <div class={urgent ? "notice-card urgent" : "notice-card"}>
      <div>
        <strong>{incoming ? from(challenge) : headline}</strong>
        <p class="small">{terms}</p>
      </div>
      <div class="buttons">
        {incoming && button(t("challenge.accept"), () => accept(lobby, id), true)}
        {incoming && button(t("challenge.decline"), close("decline"))}
        {open && !incoming && button(t("challenge.cancel"), close("cancel"))}
        {table && table.status !== "over" && (
          <a class="button primary" href={tablePath(id)}>
            {t("challenge.go_to_the_game")}
          </a>
        )}
        {ladder && (
          <a class="button primary" href={tournamentPath(ladder)}>
            {t("news.go_to_the_ladder")}
          </a>
        )}
        {led && (
          <a class="button primary" href={followPath(led)}>
            {t("news.follow")}
          </a>
        )}
        {!open && (
          <IconButton
            icon="close"
            label={t("challenge.dismiss")}
            onClick={() => lobby.attempt(() => hearNews(id))}
          />
        )}
      </div>
    </div>
  );
}

function from({ challenger, rating }: Challenge) {
  const player = <PlayerName player={challenger} />;
  return rating === null || preference("hide_ratings")
    ? rich("challenge.from", { player })
    : rich("challenge.from_rated", { player, rating: formatRating(rating) });
}
