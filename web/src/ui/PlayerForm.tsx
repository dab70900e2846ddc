import type { ComponentChildren } from "preact";
import { becomeGuest } from "../api/http";
import type { Player } from "../api/types";
import { hasAccount } from "../api/who";
import { signInPath, signUpPath } from "../links";
import { Form } from "./Form";
import { useSettings } from "./useSettings";

interface Props {
  player: Player | null;
  /** A rated game is for accounts, wherever guests are welcome. */
  rated?: boolean;
  submitLabel: string;
  onSubmit(): Promise<void>;
  children?: ComponentChildren;
}

/** A form that only a player can submit: a newcomer becomes a guest first or, where there are none, signs in. */
export function PlayerForm({ player, rated, submitLabel, onSubmit, children }: Props) {
  const { guests } = useSettings();
  if (!player && !guests) return <MembersOnly>You need an account to play at this club.</MembersOnly>;
  if (rated && !hasAccount(player))
    return <MembersOnly>This game is rated, so you need an account to play.</MembersOnly>;

  async function submit(field: (name: string) => string) {
    if (!player) await becomeGuest(field("guest").trim());
    await onSubmit();
  }

  return (
    <Form submitLabel={submitLabel} onSubmit={submit}>
      {!player && (
        <div class="with-aside">
          <label class="field">
            Your name
            <input name="guest" required autofocus maxLength={30} autocomplete="nickname" />
          </label>
          <a href={signInPath()}>I have an account</a>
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
          Sign in
        </a>
        {useSettings().sign_up && (
          <a class="button" href={signUpPath()}>
            Sign up
          </a>
        )}
      </div>
    </div>
  );
}
