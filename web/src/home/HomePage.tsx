import "./home.css";
import "../lobby/lobby.css";
import { useState } from "preact/hooks";
import type { Player } from "../api/types";
import { GAMES } from "../games/catalogue";
import { tablePath } from "../links";
import { Challenges } from "../lobby/Challenges";
import { GamesToWatch, OpenGames, WhoIsHere } from "../lobby/lists";
import { QuickPairing } from "../lobby/QuickPairing";
import { useLobby } from "../lobby/useLobby";
import { Alert } from "../ui/Alert";
import { Modal } from "../ui/Modal";
import { TurnedAway } from "../ui/TurnedAway";
import { awaitsMove, MyGames } from "./MyGames";
import { NewTableForm, type Way } from "./NewTableForm";

export function HomePage({ player }: { player: Player | null }) {
  const lobby = useLobby(player, { leads: true });
  const live = lobby.lists;
  const urgent = lobby.tables?.find((table) => awaitsMove(table, player));
  const [chosen, setChosen] = useState("");
  const [way, setWay] = useState<Way>("link");
  const chosenGame = GAMES[chosen];

  function choose(name: string, way: Way) {
    setChosen(name);
    setWay(way);
  }

  if (lobby.refusal) return <TurnedAway refusal={lobby.refusal} />;
  return (
    <div class="page home">
      <Challenges lobby={lobby} />
      <header>
        <div>
          <h1>What shall we play?</h1>
          <p class="muted">
            Pick a game, then send a friend the link, share this device or take on the computer.
          </p>
        </div>
        {urgent && (
          <a class="button primary my-move" href={tablePath(urgent.id)}>
            A game awaits your move
          </a>
        )}
        <button type="button" class="button" onClick={() => choose("chess", "computer")}>
          Play the computer at chess
        </button>
      </header>
      <div class="game-cards">
        {Object.entries(GAMES).map(([name, game]) => (
          <button type="button" class="game-card card" onClick={() => choose(name, "link")}>
            <span class="thumbnail">
              <game.Thumbnail />
            </span>
            <strong>{game.title}</strong>
            <span class="muted small">{game.blurb}</span>
          </button>
        ))}
      </div>
      <Alert message={lobby.dropped ? "Connection lost. Reconnecting…" : undefined} />
      <div class="home-column">
        <QuickPairing lobby={lobby} />
      </div>
      <div class="home-column">
        {player && <MyGames player={player} unfinished={lobby.tables} />}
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
