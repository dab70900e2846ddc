import type { ComponentChildren } from "preact";
import type { Player, Terms } from "../api/types";
import { gameAt } from "../games/catalogue";
import { PlayerName } from "../ui/PlayerName";

interface Props {
  of: Terms;
  /** Who plays. */
  children: ComponentChildren;
  note: string;
  end?: ComponentChildren;
}

export function GameRow({ of, children, note, end }: Props) {
  const game = gameAt(of);
  return (
    <div class="game-row">
      <span class="thumbnail">
        <game.Thumbnail />
      </span>
      <div>
        <strong>{children}</strong>
        <p class="muted">{note}</p>
      </div>
      {end}
    </div>
  );
}

export function Sitters({ players, between }: { players: (Player | null)[]; between: string }) {
  return players
    .filter((player) => player !== null)
    .map((player, index) => (
      <>
        {index > 0 && <span class="between">{between}</span>}
        <PlayerName player={player} unlinked />
      </>
    ));
}
