import type { Me, Player } from "./types";

export function hasAccount(player: Player | null): boolean {
  return player?.kind === "account" || player?.kind === "bot";
}

/** Whether the club shows this visitor nothing but the way in. */
export function isShutOut({ player, settings }: Me): boolean {
  return !player && !settings.watching;
}
