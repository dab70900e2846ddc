import "./home.css";
import { useState } from "preact/hooks";
import type { Player } from "../api/types";
import { GAMES } from "../games/catalogue";
import { Modal } from "../ui/Modal";
import { MyGames } from "./MyGames";
import { NewTableForm } from "./NewTableForm";

export function HomePage({ player }: { player: Player | null }) {
  const [chosen, setChosen] = useState("");
  const chosenGame = GAMES[chosen];
  return (
    <div class="home">
      <header>
        <h1>What shall we play?</h1>
        <p class="muted">
          Pick a game, then send a friend the link or share this device. Nobody needs an account.
        </p>
      </header>
      <div class="game-cards">
        {Object.entries(GAMES).map(([name, game]) => (
          <button type="button" class="game-card card" onClick={() => setChosen(name)}>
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
          <NewTableForm name={chosen} game={chosenGame} player={player} />
        </Modal>
      )}
    </div>
  );
}
