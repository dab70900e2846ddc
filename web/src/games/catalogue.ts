/** Finds every game. A folder's `index.tsx` exports a function that describes its games, and is listed nowhere. */

import type { Terms } from "../api/types";
import type { Game, Games } from "./game";

const FOLDERS = import.meta.glob<() => Games>("./*/index.tsx", { eager: true, import: "default" });

let games: Games | undefined;

/** In the order of the home page. They are described at first use, since that takes the reader's language. */
export function allGames(): Games {
  games ??= Object.fromEntries(
    Object.values(FOLDERS)
      .flatMap((describe) => Object.entries(describe()))
      .sort(([, one], [, other]) => one.order - other.order),
  );
  return games;
}

/** The name of the game that a form starts on. */
export function firstGame(): string {
  return Object.keys(allGames())[0] as string;
}

export function gameNamed(name: string): Game {
  const game = allGames()[name];
  if (!game) throw new TypeError(`the client has no board for ${name}`);
  return game;
}

export function seatName(game: Game, seat: number): string {
  return game.seatNames[seat] as string;
}

export function gameAt(table: Pick<Terms, "game">): Game {
  return gameNamed(table.game);
}
