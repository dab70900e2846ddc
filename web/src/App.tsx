import noticesUrl from "../../NOTICES.md?url";
import { fetchMe } from "./api/http";
import { Masthead } from "./Masthead";
import { pageAt } from "./routes";
import { DeadEnd } from "./ui/DeadEnd";
import { useFetched } from "./ui/useFetched";
import { SettingsContext } from "./ui/useSettings";

/** Pages change by ordinary navigation, so the address and the player hold for the life of a page. */
async function arrive() {
  const me = await fetchMe();
  return { me, page: await pageAt(location.pathname, me) };
}

export function App() {
  const { value: visit, error } = useFetched(arrive, []);
  return (
    <>
      <Masthead me={visit?.me} />
      <main>
        {error && <DeadEnd title="Something went wrong">{error}</DeadEnd>}
        {visit && <SettingsContext value={visit.me.settings}>{visit.page}</SettingsContext>}
      </main>
      <footer>
        <a href={noticesUrl}>Credits</a>
        <a href="/assets/licenses.txt">Licences</a>
      </footer>
    </>
  );
}
