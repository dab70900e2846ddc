import { signUp } from "../api/accounts";
import type { Me } from "../api/types";
import { BOT_SIGN_UP_PATH, goBack, signInPath } from "../links";
import { Form } from "../ui/Form";
import { PlayerName } from "../ui/PlayerName";
import { Doorway } from "./Doorway";
import { NameField, PasswordField } from "./fields";

export function SignUpPage({ me: { player, settings } }: { me: Me }) {
  const bot = location.pathname + location.search === BOT_SIGN_UP_PATH;

  async function submit(field: (name: string) => string) {
    await signUp({ name: field("name").trim(), password: field("new-password"), bot });
    if (bot) location.replace("/account");
    else goBack();
  }

  return (
    <Doorway title={bot ? "Sign up a bot" : "Sign up"}>
      {settings.sign_up ? (
        <Form submitLabel="Sign up" onSubmit={submit}>
          <p class="muted">
            {bot
              ? "A program that plays needs an account of its own, marked as a bot. Next you will make its API token."
              : "An account gives you ratings, and your games on any device. It needs no email address."}
          </p>
          {player && (
            <p class="notice">
              You are playing as <PlayerName player={player} />.{" "}
              {player.kind === "guest"
                ? "Signing up keeps your games."
                : "This signs you out of that account."}
            </p>
          )}
          <NameField isNew initial={player?.kind === "guest" && !bot ? player.name : undefined} />
          <PasswordField label="Password" isNew />
        </Form>
      ) : (
        <p class="muted">At this club the organiser makes the accounts. Ask them for a sign-in card.</p>
      )}
      <p>
        Have an account? <a href={signInPath()}>Sign in</a>
      </p>
      {settings.sign_up && !bot && (
        <p class="muted small">
          For a program, <a href={BOT_SIGN_UP_PATH}>make a bot account</a>.
        </p>
      )}
    </Doorway>
  );
}
