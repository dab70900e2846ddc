import type { Terms } from "../api/types";
import { chess, chess960 } from "./chess";
import type { Game } from "./game";
import { connect4, gomoku, line, tictactoe } from "./line";

/** Keyed by the server's name for each game, in the order of the home page. */
export const GAMES: Record<string, Game> = { chess, tictactoe, connect4, gomoku, chess960, line };

export function gameAt(table: Terms): Game {
  const game = GAMES[table.game];
  if (!game) throw new Error(`the client has no board for ${table.game}`);
  return game;
}
