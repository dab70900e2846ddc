import noticesUrl from "../../NOTICES.md?url";
import { fetchPlayer } from "./api/http";
import type { Player } from "./api/types";
import { HomePage } from "./home/HomePage";
import { tableIdInAddress } from "./links";
import { TablePage } from "./table/TablePage";
import { DeadEnd } from "./ui/DeadEnd";
import logoUrl from "./ui/logo.svg";
import { ThemeSwitch } from "./ui/ThemeSwitch";
import { useFetched } from "./ui/useFetched";

export function App() {
  const { value: player, error } = useFetched(fetchPlayer, []);
  return (
    <>
      <header class="masthead">
        <a href="/" class="brand">
          <img src={logoUrl} alt="" width={28} height={28} />
          Kibitz
        </a>
        {player && <bdi class="muted clipped">{player.name}</bdi>}
        <ThemeSwitch />
      </header>
      <main>
        {error && <DeadEnd title="Something went wrong">{error}</DeadEnd>}
        {player !== undefined && <Page player={player} />}
      </main>
      <footer>
        <a href={noticesUrl}>Credits</a>
        <a href="/assets/licenses.txt">Licences</a>
      </footer>
    </>
  );
}

/** Pages change by ordinary navigation, so the address and the player hold for the life of a page. */
function Page({ player }: { player: Player | null }) {
  const id = tableIdInAddress();
  return id ? <TablePage id={id} player={player} /> : <HomePage player={player} />;
}
