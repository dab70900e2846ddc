import { signUp } from "../api/accounts";
import type { Me } from "../api/types";
import { Form } from "../ui/Form";
import { Doorway } from "./Doorway";
import { NameField, PasswordField } from "./fields";

export function SetupPage({ me }: { me: Me }) {
  async function submit(field: (name: string) => string) {
    const setup_key = location.hash.slice(1);
    await signUp({ name: field("name").trim(), password: field("new-password"), setup_key });
    location.replace("/organiser");
  }

  if (me.organiser) {
    return (
      <Doorway title="Your club is set up">
        <a class="button primary" href="/organiser">
          Go to the organiser's desk
        </a>
      </Doorway>
    );
  }
  return (
    <Doorway title="Set up your club">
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
    </Doorway>
  );
}
