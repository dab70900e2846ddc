/** Starts the client: finds out who is visiting, and draws the page for the address. */

import "./ui/theme.css";
import "./ui/base.css";
import "./ui/forms.css";
import { render } from "preact";
import noticesUrl from "../../NOTICES.md?url";
import { useFetched } from "./api/http";
import { Masthead } from "./Masthead";
import { fetchMe } from "./members/api";
import { SettingsContext } from "./members/players";
import { pageAt } from "./routes";
import { t } from "./text";
import { ErrorPage } from "./ui/errors";

/** Pages change by ordinary navigation, so the address and the player hold for the life of a page. */
async function arrive() {
  const me = await fetchMe();
  return { me, page: await pageAt(location.pathname, me) };
}

function App() {
  const { value: visit, error } = useFetched(arrive, []);
  return (
    <>
      <Masthead me={visit?.me} />
      <main>
        {error && <ErrorPage title={t("site.something_went_wrong")}>{error}</ErrorPage>}
        {visit && <SettingsContext value={visit.me.settings}>{visit.page}</SettingsContext>}
      </main>
      <footer>
        <a href={noticesUrl}>{t("site.credits")}</a>
        <a href="/assets/licenses.txt">{t("site.licences")}</a>
      </footer>
    </>
  );
}

// The Back button can restore a frozen page, whose player and games are out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());

render(<App />, document.getElementById("app") as HTMLElement);
