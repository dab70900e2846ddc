import type { Player } from "../api/types";
import { hasAccount } from "../api/who";
import { profilePath } from "../links";

const MARKS: Partial<Record<Player["kind"], string>> = { guest: "guest", bot: "bot" };

/** A long name is clipped, but never its mark. Inside a link or a button, it must be `unlinked`. */
export function PlayerName({ player, unlinked }: { player: Player; unlinked?: boolean }) {
  const name = <bdi>{player.name}</bdi>;
  const mark = MARKS[player.kind];
  return (
    <span class="player-name">
      {hasAccount(player) && !unlinked ? <a href={profilePath(player.name)}>{name}</a> : name}
      {mark && <small class="mark"> {mark}</small>}
    </span>
  );
}
