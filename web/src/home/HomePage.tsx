import "./home.css";
import { useState } from "preact/hooks";
import type { Player } from "../api/types";
import { GAMES } from "../games/catalogue";
import { Modal } from "../ui/Modal";
import { MyGames } from "./MyGames";
import { NewTableForm, type Way } from "./NewTableForm";

export function HomePage({ player }: { player: Player | null }) {
  const [chosen, setChosen] = useState("");
  const [way, setWay] = useState<Way>("link");
  const chosenGame = GAMES[chosen];

  function choose(name: string, way: Way) {
    setChosen(name);
    setWay(way);
  }

  return (
    <div class="home">
      <header>
        <h1>What shall we play?</h1>
        <p class="muted">
          Pick a game, then send a friend the link, share this device or take on the computer. Nobody needs an
          account.
        </p>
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
      {player && <MyGames player={player} />}
      {chosenGame && (
        <Modal title={chosenGame.title} onClose={() => setChosen("")}>
          <NewTableForm name={chosen} game={chosenGame} player={player} initialWay={way} />
        </Modal>
      )}
    </div>
  );
}
