import { signIn } from "../api/accounts";
import type { Me } from "../api/types";
import { isShutOut } from "../api/who";
import { goBack, signUpPath } from "../links";
import { Form } from "../ui/Form";
import { PlayerForm } from "../ui/PlayerForm";
import { PlayerName } from "../ui/PlayerName";
import { Doorway } from "./Doorway";
import { NameField, PasswordField } from "./fields";

export function SignInPage({ me }: { me: Me }) {
  const { player, settings } = me;
  return (
    <Doorway title="Sign in">
      {player && (
        <p class="notice">
          You are playing as <PlayerName player={player} />.
          {player.kind === "guest" && " Signing in leaves that guest's games behind."}
          {player.kind === "guest" && settings.sign_up && " To keep them, sign up instead."}
        </p>
      )}
      <Form
        submitLabel="Sign in"
        onSubmit={(field) => signIn(field("name").trim(), field("password")).then(goBack)}
      >
        <NameField />
        <PasswordField label="Password" />
      </Form>
      <p class="muted small">
        {settings.sign_up ? "Forgotten your password?" : "No account, or forgotten your password?"} Ask the
        club's organiser.
      </p>
      {settings.sign_up && (
        <p>
          New here? <a href={signUpPath()}>Sign up</a>
        </p>
      )}
      {isShutOut(me) && settings.guests && (
        <details>
          <summary>Come in as a guest</summary>
          <PlayerForm player={null} submitLabel="Come in" onSubmit={async () => goBack()} />
        </details>
      )}
    </Doorway>
  );
}
