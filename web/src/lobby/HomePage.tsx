/** The home page: the games to choose from, and the lobby. */

import "./home.css";
import "./lobby.css";
import { useState } from "preact/hooks";
import { allGames } from "../games/catalogue";
import { tablePath } from "../links";
import { t } from "../text";
import { Alert, RefusedPage } from "../ui/errors";
import { Modal } from "../ui/frames";
import { GamesToWatch, OpenGames, WhoIsHere } from "./lists";
import { awaitsMove, MyGames } from "./MyGames";
import { NewTableForm, type Way } from "./NewTableForm";
import { QuickPairing } from "./QuickPairing";
import { useLobby } from "./useLobby";

export function HomePage() {
  const lobby = useLobby();
  const { player, mine, lists: live } = lobby;
  const urgent = mine?.tables.find((table) => awaitsMove(table, player));
  const [chosen, setChosen] = useState("");
  const [way, setWay] = useState<Way>("link");
  const chosenGame = allGames()[chosen];

  function choose(name: string, way: Way) {
    setChosen(name);
    setWay(way);
  }

  if (lobby.refusal) return <RefusedPage refusal={lobby.refusal} />;
  return (
    <div class="page home">
      <header>
        <div>
          <h1>{t("home.what_shall_we_play")}</h1>
          <p class="muted">{t("home.pick_a_game")}</p>
        </div>
        {mine && urgent && (
          <a class="button primary my-move" href={tablePath(urgent.id)}>
            {t("home.games_await_your_move", { count: mine.awaiting_move })}
          </a>
        )}
        {Object.entries(allGames()).map(
          ([name, { playComputer }]) =>
            playComputer && (
              <button type="button" class="button" onClick={() => choose(name, "computer")}>
                {playComputer}
              </button>
            ),
        )}
      </header>
      <div class="game-cards">
        {Object.entries(allGames()).map(([name, game]) => (
          <button type="button" class="game-card card" onClick={() => choose(name, "link")}>
            <span class="thumbnail">
              <game.Thumbnail />
            </span>
            <strong>{game.title}</strong>
            <span class="muted small">{game.blurb}</span>
          </button>
        ))}
      </div>
      <Alert message={lobby.dropped ? t("home.connection_lost_reconnecting") : undefined} />
      <div class="home-column">
        <QuickPairing lobby={lobby} />
      </div>
      <div class="home-column">
        {player && <MyGames player={player} mine={mine} />}
        {live && <OpenGames lobby={lobby} live={live} />}
      </div>
      {live && <WhoIsHere lobby={lobby} live={live} />}
      {live && <GamesToWatch lobby={lobby} live={live} />}
      {chosenGame && (
        <Modal title={chosenGame.title} onClose={() => setChosen("")}>
          <NewTableForm name={chosen} game={chosenGame} player={player} initialWay={way} />
        </Modal>
      )}
    </div>
  );
}
