import { signUp } from "../api/accounts";
import type { Me } from "../api/types";
import { goBack, signInPath } from "../links";
import { Form } from "../ui/Form";
import { PlayerName } from "../ui/PlayerName";
import { Doorway } from "./Doorway";
import { NameField, PasswordField } from "./fields";

export function SignUpPage({ me: { player, settings } }: { me: Me }) {
  const submit = (field: (name: string) => string) =>
    signUp({ name: field("name").trim(), password: field("new-password") }).then(goBack);
  return (
    <Doorway title="Sign up">
      {settings.sign_up ? (
        <Form submitLabel="Sign up" onSubmit={submit}>
          <p class="muted">
            An account gives you ratings, and your games on any device. It needs no email address.
          </p>
          {player && (
            <p class="notice">
              You are playing as <PlayerName player={player} />.{" "}
              {player.kind === "guest"
                ? "Signing up keeps your games."
                : "This signs you out of that account."}
            </p>
          )}
          <NameField isNew initial={player?.kind === "guest" ? player.name : undefined} />
          <PasswordField label="Password" isNew />
        </Form>
      ) : (
        <p class="muted">At this club the organiser makes the accounts. Ask them for a sign-in card.</p>
      )}
      <p>
        Have an account? <a href={signInPath()}>Sign in</a>
      </p>
    </Doorway>
  );
}
