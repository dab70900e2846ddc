/** Covers the board until the seats are full, with the link to send or the way to join. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Player, Table } from "../api/types";
import { gameAt } from "../games/catalogue";
import { addressIsLoopback, invitationInAddress, invitationLink, seatInAddress, tablePath } from "../links";
import { PlayerForm } from "../members/players";
import { facts, rich, t } from "../text";
import { formatAnd } from "../text/format";
import { CopyButton } from "../ui/buttons";
import { joinTable } from "./api";
import { nameAt, summary } from "./words";

interface JoinProps {
  table: Table;
  player: Player | null;
  joining: Joining;
}

export function WaitingRoom({ seated, ...props }: JoinProps & { seated: boolean }) {
  return (
    <section class="waiting-room card stack">
      {seated ? <Invite table={props.table} /> : <Join {...props} />}
    </section>
  );
}

type Joining = ReturnType<typeof useJoining>;

/** A visitor's way to a seat. It outlasts the waiting room, to say that others took the seats first. */
export function useJoining(table: Table, seated: boolean) {
  const invitation = useInvitation();
  const sawFreeSeat = useRef(table.status === "waiting").current;
  const [asking, setAsking] = useState(false);
  const hoped = table.invite_only ? invitation !== null : sawFreeSeat;

  async function join() {
    setAsking(true);
    try {
      await joinTable(table.id, invitation, seatInAddress());
    } catch (refusal) {
      setAsking(false);
      throw refusal;
    }
    // A socket knows its player only from the cookie it was opened with.
    location.reload();
  }

  return {
    join,
    invited: !table.invite_only || invitation !== null,
    tooLate: hoped && !seated && !asking && table.status === "playing",
  };
}

function Invite({ table }: { table: Table }) {
  const link = invitationLink(table.id, table.invitation);
  const empty = table.seats.filter((sitter) => !sitter).length;

  // People send what is in their address bar.
  useLayoutEffect(() => {
    history.replaceState(null, "", link);
    return () => history.replaceState(null, "", tablePath(table.id));
  }, [link]);

  return (
    <>
      <h2>{t("waiting.invite", { empty })}</h2>
      <label class="field">
        {t("waiting.send_this_link")}
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <CopyButton class="button primary" label={t("waiting.copy_link")} text={link} />
      {!table.invite_only && <p class="muted small">{t("waiting.anyone_in_lobby_can_join")}</p>}
      {addressIsLoopback() && <p class="prompt small">{rich("waiting.loopback")}</p>}
    </>
  );
}

function Join({ table, player, joining: { join, invited } }: JoinProps) {
  const hosts = table.seats.flatMap((sitter, seat) => (sitter ? nameAt(table, seat) : []));
  const side = hosts.length === table.seats.length - 1 && gameAt(table).seatNames[table.seats.indexOf(null)];
  if (!invited) {
    return (
      <>
        <h2>{t("waiting.invitation_needed")}</h2>
        <p class="muted">{t("waiting.address_has_no_invitation")}</p>
      </>
    );
  }
  return (
    <>
      <div>
        <h2>
          {hosts.length > 0 ? t("waiting.play_with", { names: formatAnd(hosts) }) : t("waiting.take_a_seat")}
        </h2>
        <p class="muted small">
          {facts(
            summary(table),
            side && t("challenge.your_side", { side }),
            table.takebacks && t("waiting.takebacks_allowed"),
          )}
        </p>
      </div>
      <PlayerForm player={player} rated={table.rated} submitLabel={t("waiting.join_game")} onSubmit={join} />
    </>
  );
}

/** Opening the invitation in a tab that is already watching changes only the fragment, and loads nothing. */
function useInvitation(): string | null {
  const [invitation, setInvitation] = useState(invitationInAddress);
  useEffect(() => {
    const update = () => setInvitation(invitationInAddress());
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return invitation;
}
