/** What every page needs to know of players: what they may do, their names, and how a newcomer becomes one. */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Me, Player, Settings } from "../api/types";
import { profilePath, signInPath, signUpPath } from "../links";
import { rich, t } from "../text";
import { interleave } from "../text/format";
import { Form } from "../ui/forms";
import { useDeviceSwitch } from "../ui/preferences";
import { becomeGuest } from "./api";

export function hasAccount(player: Player | null): boolean {
  return player?.kind === "account" || player?.kind === "bot";
}

/** Whether the club shows this visitor nothing but the way in. */
export function isShutOut({ player, settings }: Me): boolean {
  return !player && !settings.watching;
}

export const SettingsContext = createContext<Settings | null>(null);

/** What the club allowed when the page loaded. */
export function useSettings(): Settings {
  return useContext(SettingsContext) as Settings;
}

/** Whether whoever comes in on this device is signed out when the browser closes. */
export function useSharedDevice() {
  return useDeviceSwitch("shared-device");
}

/** A long name is clipped, but never its mark. Inside a link or a button, it must be `unlinked`. */
export function PlayerName({ player, unlinked }: { player: Player; unlinked?: boolean }) {
  const name = <bdi>{player.name}</bdi>;
  const mark = (player.kind === "guest" && t("players.guest")) || (player.kind === "bot" && t("players.bot"));
  return (
    <span class="player-name">
      {hasAccount(player) && !unlinked && player.name !== t("players.erased") ? (
        <a href={profilePath(player.name)}>{name}</a>
      ) : (
        name
      )}
      {mark && <small class="mark"> {mark}</small>}
    </span>
  );
}

/** Those who are seated, as opponents: "Ada v Bob". */
export function Versus({ players }: { players: (Player | null)[] }) {
  const between = (word: ComponentChildren) => <span class="between">{word}</span>;
  const [first, ...others] = namesOf(players);
  return others.reduce<ComponentChildren>(
    (one, other) => rich("players.versus", { one, other, between }),
    first,
  );
}

/** Those who are seated, as a list: "Ada, Bob". */
export function PlayerList({ players }: { players: (Player | null)[] }) {
  return interleave(namesOf(players), (comma) => <span class="between">{comma}</span>);
}

function namesOf(players: (Player | null)[]) {
  return players.filter((player) => player !== null).map((player) => <PlayerName player={player} unlinked />);
}

interface PlayerFormProps {
  player: Player | null;
  /** A rated game is for accounts, wherever guests are welcome. */
  rated?: boolean;
  submitLabel: string;
  onSubmit(): Promise<void>;
  children?: ComponentChildren;
}

/** A form that only a player can submit: a newcomer becomes a guest first or, where there are none, signs in. */
export function PlayerForm({ player, rated, submitLabel, onSubmit, children }: PlayerFormProps) {
  const { guests } = useSettings();
  const [shared] = useSharedDevice();
  if (!player && !guests) return <MembersOnly>{t("players.club_needs_account")}</MembersOnly>;
  if (rated && !hasAccount(player)) return <MembersOnly>{t("players.rated_needs_account")}</MembersOnly>;

  async function submit(field: (name: string) => string) {
    if (!player) await becomeGuest(field("guest").trim(), shared);
    await onSubmit();
  }

  return (
    <Form submitLabel={submitLabel} onSubmit={submit}>
      {!player && (
        <div class="with-aside">
          <label class="field">
            {t("players.your_name")}
            <input name="guest" required autofocus maxLength={30} autocomplete="nickname" />
          </label>
          <a href={signInPath()}>{t("players.i_have_an_account")}</a>
        </div>
      )}
      {children}
    </Form>
  );
}

function MembersOnly({ children }: { children: string }) {
  return (
    <div class="stack">
      <p class="muted">{children}</p>
      <div class="buttons">
        <a class="button primary" href={signInPath()}>
          {t("players.sign_in")}
        </a>
        {useSettings().sign_up && (
          <a class="button" href={signUpPath()}>
            {t("players.sign_up")}
          </a>
        )}
      </div>
    </div>
  );
}
