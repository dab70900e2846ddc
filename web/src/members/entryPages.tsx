/** The pages by which one comes in: signing in, signing up, and setting up a new club. */

import "./entry.css";
import type { ComponentChildren } from "preact";
import type { Me } from "../api/types";
import { goBack, signInPath, signUpPath } from "../links";
import { Form } from "../ui/forms";
import { useTitle } from "../ui/frames";
import { signIn, signUp } from "./api";
import { NameField, PasswordField } from "./fields";
import { isShutOut, PlayerForm, PlayerName } from "./players";

export function SignInPage({ me }: { me: Me }) {
  const { player, settings } = me;
  return (
    <EntryFrame title="Sign in">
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
    </EntryFrame>
  );
}

export function SignUpPage({ me: { player, settings } }: { me: Me }) {
  const submit = (field: (name: string) => string) =>
    signUp({ name: field("name").trim(), password: field("new-password") }).then(goBack);
  return (
    <EntryFrame title="Sign up">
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
    </EntryFrame>
  );
}

export function SetupPage({ me }: { me: Me }) {
  async function submit(field: (name: string) => string) {
    const setup_key = location.hash.slice(1);
    await signUp({ name: field("name").trim(), password: field("new-password"), setup_key });
    location.replace("/organiser");
  }

  if (me.organiser) {
    return (
      <EntryFrame title="Your club is set up">
        <a class="button primary" href="/organiser">
          Go to the organiser's desk
        </a>
      </EntryFrame>
    );
  }
  return (
    <EntryFrame title="Set up your club">
      <Form submitLabel="Become the organiser" onSubmit={submit}>
        <p class="muted">
          Make the organiser's account. With it you can add players, print their sign-in cards and choose who
          may come in.
        </p>
        <NameField isNew />
        <PasswordField label="Password" isNew />
      </Form>
      <p class="muted small">
        This needs the whole link that Kibitz printed when it started, and works once. To recover a lost
        account, run <code>kibitz users organiser NAME</code> on the server.
      </p>
    </EntryFrame>
  );
}

/** The frame of a page by which one comes in. */
function EntryFrame({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <section class="entry card stack">
      <h1>{title}</h1>
      {children}
    </section>
  );
}
