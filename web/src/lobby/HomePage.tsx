/** The home page: the games to choose from, and the lobby. */

import "./home.css";
import "./lobby.css";
import { useState } from "preact/hooks";
import { allGames } from "../games/catalogue";
import { LessonNotice, useIsOff } from "../lessons/LessonNotice";
import { tablePath } from "../links";
import { GroupChoice } from "../members/GroupChoice";
import { HomeworkToDo } from "../study/practice/HomeworkLinks";
import { t } from "../text";
import { CurrentEvents } from "../tournaments/EventLinks";
import { Alert, RefusedPage } from "../ui/errors";
import { Modal } from "../ui/frames";
import { GamesToWatch, OpenGames, WhoIsHere } from "./lists";
import { awaitsMove, MyGames } from "./MyGames";
import { NewTableForm, useWays, type Way } from "./NewTableForm";
import { QuickPairing } from "./QuickPairing";
import { useLobby } from "./useLobby";

export function HomePage() {
  const lobby = useLobby();
  const { player, mine, group } = lobby;
  const lobbyIsOff = useIsOff("lobby");
  const ways = useWays();
  const live = lobbyIsOff ? undefined : lobby.lists;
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
          <p class={lobbyIsOff ? "muted" : "muted lede"}>
            {lobbyIsOff ? t("lesson.wait_for_your_game") : t("home.pick_a_game")}
          </p>
        </div>
        {mine && urgent && (
          <a class="button primary my-move" href={tablePath(urgent.id)}>
            {t("home.games_await_your_move", { count: mine.awaiting_move })}
          </a>
        )}
        {Object.entries(allGames()).map(
          ([name, { playComputer }]) =>
            playComputer &&
            ways.includes("computer") && (
              <button type="button" class="button" onClick={() => choose(name, "computer")}>
                {playComputer}
              </button>
            ),
        )}
      </header>
      <LessonNotice />
      {ways.length > 0 && (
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
      )}
      <Alert message={lobby.dropped ? t("home.connection_lost_reconnecting") : undefined} />
      {!lobbyIsOff && (
        <div class="home-column">
          <QuickPairing lobby={lobby} />
        </div>
      )}
      <div class="home-column">
        <HomeworkToDo />
        <CurrentEvents />
        {player && <MyGames player={player} mine={mine} />}
        {live && <GroupChoice value={group} onChange={lobby.narrowTo} />}
        {live && <OpenGames key={group} lobby={lobby} live={live} />}
      </div>
      {live && <WhoIsHere key={`here-${group}`} lobby={lobby} live={live} />}
      {live && <GamesToWatch key={`watch-${group}`} lobby={lobby} live={live} />}
      {chosenGame && ways.length > 0 && (
        <Modal title={chosenGame.title} onClose={() => setChosen("")}>
          <NewTableForm name={chosen} game={chosenGame} player={player} initialWay={way} />
        </Modal>
      )}
    </div>
  );
}
