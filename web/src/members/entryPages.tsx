/** The pages by which one comes in: signing in, signing up, and setting up a new club. */

import "./entry.css";
import type { ComponentChildren } from "preact";
import type { Me } from "../api/types";
import { goBack, signInPath, signUpPath } from "../links";
import { carryOverPreferences } from "../preferences/store";
import { linkTo, rich, t } from "../text";
import { Form, Switch } from "../ui/forms";
import { useTitle } from "../ui/frames";
import { signIn, signUp } from "./api";
import { CardSignIn } from "./CardSignIn";
import { scannedCard } from "./cardLink";
import { NameField, PasswordField } from "./fields";
import { isShutOut, PlayerForm, PlayerName, useSharedDevice } from "./players";

export function SignInPage({ me }: { me: Me }) {
  const { player, settings } = me;
  const [shared_device] = useSharedDevice();
  if (scannedCard) {
    return (
      <EntryFrame title={t("entry.sign_in")}>
        <CardSignIn card={scannedCard} player={player} />
      </EntryFrame>
    );
  }
  return (
    <EntryFrame title={t("entry.sign_in")}>
      {player && (
        <p class="notice">
          {rich(
            player.kind !== "guest"
              ? "entry.playing_as"
              : settings.sign_up
                ? "entry.guest_may_sign_up"
                : "entry.guest_signs_in",
            { player: <PlayerName player={player} /> },
          )}
        </p>
      )}
      <Form
        submitLabel={t("entry.sign_in")}
        onSubmit={(field) =>
          signIn({ name: field("name").trim(), password: field("password"), shared_device }).then(goBack)
        }
      >
        <NameField />
        <PasswordField which="plain" />
        <SharedDevice />
      </Form>
      <p class="muted small">
        {settings.sign_up ? t("entry.forgotten") : t("entry.no_account_or_forgotten")}
      </p>
      {settings.sign_up && <p>{rich("entry.new_here", { link: linkTo(signUpPath()) })}</p>}
      {isShutOut(me) && settings.guests && (
        <details>
          <summary>{t("entry.come_in_as_guest")}</summary>
          <PlayerForm player={null} submitLabel={t("entry.come_in")} onSubmit={async () => goBack()} />
        </details>
      )}
    </EntryFrame>
  );
}

export function SignUpPage({ me: { player, organiser, settings } }: { me: Me }) {
  const [shared_device] = useSharedDevice();
  const consequence = organiser
    ? "entry.organiser_signs_up"
    : player?.kind === "guest"
      ? "entry.guest_signs_up"
      : "entry.member_signs_up";
  const submit = (field: (name: string) => string) =>
    signUp({ name: field("name").trim(), password: field("new-password"), shared_device })
      .then(carryOverPreferences)
      .then(goBack);
  return (
    <EntryFrame title={t("entry.sign_up")}>
      {settings.sign_up ? (
        <Form submitLabel={t("entry.sign_up")} onSubmit={submit}>
          <p class="muted">{t("entry.about_accounts")}</p>
          {player && (
            <p class="notice">
              {rich(consequence, {
                player: <PlayerName player={player} />,
              })}
            </p>
          )}
          <NameField isNew initial={player?.kind === "guest" ? player.name : undefined} />
          <PasswordField which="plain" isNew />
          <SharedDevice />
        </Form>
      ) : (
        <p class="muted">{t("entry.sign_up_closed")}</p>
      )}
      <p>{rich("entry.have_an_account", { link: linkTo(signInPath()) })}</p>
    </EntryFrame>
  );
}

export function SetupPage({ me }: { me: Me }) {
  async function submit(field: (name: string) => string) {
    const setup_key = location.hash.slice(1);
    await signUp({ name: field("name").trim(), password: field("new-password"), setup_key });
    await carryOverPreferences();
    location.replace("/organiser");
  }

  if (me.organiser) {
    return (
      <EntryFrame title={t("entry.already_set_up")}>
        <a class="button primary" href="/organiser">
          {t("entry.go_to_organisers_desk")}
        </a>
      </EntryFrame>
    );
  }
  return (
    <EntryFrame title={t("entry.set_up_your_club")}>
      <Form submitLabel={t("entry.become_the_organiser")} onSubmit={submit}>
        <p class="muted">{t("entry.about_setup")}</p>
        <NameField isNew />
        <PasswordField which="plain" isNew />
      </Form>
      <p class="muted small">{rich("entry.setup_link")}</p>
    </EntryFrame>
  );
}

function SharedDevice() {
  const [shared, setShared] = useSharedDevice();
  return <Switch label={t("entry.shared_device")} on={shared} onChange={setShared} />;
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
