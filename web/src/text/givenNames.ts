/** The names that the server gives to players, which it stores and sends in English. */

import { lookUp } from ".";

// not-text: as the server sends it
const ERASED = "Erased player";
const COMPUTER = /^Computer(?: (\d+))?, level (\d+)$/;

function givenName(name: string): string | undefined {
  if (name === ERASED) return lookUp("players.erased");
  const [, number, level] = COMPUTER.exec(name) ?? [];
  return level && lookUp(number ? "players.another_computer" : "players.computer", { number, level });
}

/** Reads the server's JSON, with those names in the reader's language. */
export function parseReply(json: string) {
  return JSON.parse(json, (key, value) => (key === "name" && givenName(value)) || value);
}
