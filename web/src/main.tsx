/** Starts the client: finds out who is visiting, and draws the page for the address. */

import "./ui/theme.css";
import "./ui/base.css";
import "./ui/forms.css";
import "./ui/scripts.css";
import { type ComponentChildren, render } from "preact";
import noticesUrl from "../../NOTICES.md?url";
import { useFetched } from "./api/http";
import type { Me } from "./api/types";
import { News, NewsLine } from "./lobby/News";
import { LobbyContext, useLobbyConnection } from "./lobby/useLobby";
import { Masthead } from "./Masthead";
import { fetchMe } from "./members/api";
import { GroupsContext } from "./members/GroupChoice";
import { isShutOut, SettingsContext } from "./members/players";
import { adoptPreferences, preference } from "./preferences/store";
import { pageAt } from "./routes";
import { loadLanguage, t } from "./text";
import { chooseLanguage } from "./text/languages";
import { ErrorPage } from "./ui/errors";

async function meet(): Promise<Me> {
  const me = await fetchMe();
  adoptPreferences(me);
  return me;
}

/** Pages change by ordinary navigation, so the address and the player hold for the life of a page. */
async function arrive(known?: Me) {
  const me = known ?? (await meet());
  return { me, page: await pageAt(location.pathname, me) };
}

function App({ known }: { known?: Me }) {
  const { value: visit, error } = useFetched(() => arrive(known), []);
  return (
    <>
      {visit ? (
        <Visit me={visit.me}>{visit.page}</Visit>
      ) : (
        <>
          <Masthead />
          <main>{error && <ErrorPage title={t("site.something_went_wrong")}>{error}</ErrorPage>}</main>
        </>
      )}
      <footer>
        <a href={noticesUrl}>{t("site.credits")}</a>
        <a href="/assets/licenses.txt">{t("site.licences")}</a>
      </footer>
    </>
  );
}

function Visit({ me, children }: { me: Me; children: ComponentChildren }) {
  const lobby = useLobbyConnection(me.player, location.pathname === "/" && !isShutOut(me));
  return (
    <SettingsContext value={me.settings}>
      <LobbyContext value={lobby}>
        <div class="top">
          <NewsLine />
          <Masthead me={me} />
        </div>
        <main>
          <News />
          <GroupsContext value={me.groups}>{children}</GroupsContext>
        </main>
      </LobbyContext>
    </SettingsContext>
  );
}

// The Back button can restore a frozen page, whose player and games are out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** Who is visiting decides the language. If that cannot be learnt, the app asks again once it has words to say why. */
async function start() {
  const me = await meet().catch(() => undefined);
  await loadLanguage(chooseLanguage(preference("language"), me?.settings.language));
  render(<App known={me} />, document.getElementById("app") as HTMLElement);
}

start().catch(() => document.getElementById("unreachable")?.removeAttribute("hidden"));
