/** What a tournament asks of the visitor now. */

import type { Player } from "../../api/types";
import { PlayerForm } from "../../members/players";
import { t } from "../../text";
import { Alert } from "../../ui/errors";
import { addEntrant, changeEntrant, type Entrant, removeEntrant } from "../api";
import { useAction, useShown } from "../context";
import { Button, Confirmed } from "../controls";
import { takesEntries } from "../facts";
import { Challenges } from "./Challenges";
import { MyGames } from "./MyGames";

export function MyPart({ player }: { player: Player | null }) {
  const { tournament, me } = useShown();
  if (!me && !(tournament.open_entry && takesEntries(tournament))) return null;
  return (
    <section class="titled card stack my-part" aria-label={t("tournaments.your_part")}>
      {me ? <Taking me={me} /> : <Join player={player} />}
    </section>
  );
}

function Join({ player }: { player: Player | null }) {
  const { tournament, send } = useShown();

  async function join() {
    await send(addEntrant(tournament.id));
    // A newcomer has just become a guest, and a page knows its player only from when it loaded.
    if (!player) location.reload();
  }

  return (
    <PlayerForm player={player} rated={tournament.rated} submitLabel={t("tournaments.join")} onSubmit={join}>
      <p>{t(`tournaments.about.${tournament.format}`)}</p>
    </PlayerForm>
  );
}

function Taking({ me }: { me: Entrant }) {
  const { tournament } = useShown();
  const { act, error } = useAction();
  const { id, status, format } = tournament;
  const attend = (attendance: "in" | "paused" | "withdrawn") => changeEntrant(id, me.id, { attendance });
  if (status === "finished") return <Ending me={me} />;
  const isIn = me.attendance === "in";
  const mayReturn = !isIn && (me.attendance !== "withdrawn" || tournament.open_entry);
  return (
    <>
      <div class="stack" aria-live="polite">
        {me.attendance !== "in" && <p class="notice">{t(`tournaments.you.${me.attendance}`)}</p>}
        {status === "open" && isIn && <h2>{t("tournaments.you_are_in")}</h2>}
        {status === "open" && isIn && (
          <p>{t("tournaments.wait_for_start", { wood: tournament.over_the_board })}</p>
        )}
        {status === "running" && <MyGames me={me} />}
      </div>
      {status === "running" && format === "ladder" && isIn && <Challenges me={me} />}
      <Alert message={error} />
      <div class="actions quiet">
        {mayReturn && (
          <Button tone="primary" onClick={() => act(() => attend("in"))}>
            {t("tournaments.resume")}
          </Button>
        )}
        {status === "running" && isIn && takesEntries(tournament) && (
          <Button onClick={() => act(() => attend("paused"))}>{t("tournaments.pause")}</Button>
        )}
        {status === "open" && (
          <Button onClick={() => act(() => removeEntrant(id, me.id))}>{t("tournaments.leave")}</Button>
        )}
        {status === "running" && me.attendance !== "withdrawn" && (
          <Confirmed
            label={t("tournaments.leave")}
            warning={t("tournaments.about_leaving")}
            request={() => attend("withdrawn")}
          />
        )}
      </div>
    </>
  );
}

function Ending({ me }: { me: Entrant }) {
  const { standings, size } = useShown().tournament;
  const rank = standings.find(({ entrant }) => entrant === me.id)?.rank;
  return (
    <>
      <h2>{rank ? t("tournaments.you_finished", { rank, size }) : t("event.status.finished")}</h2>
      <MyGames me={me} />
    </>
  );
}
