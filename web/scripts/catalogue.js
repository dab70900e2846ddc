/** Reads the English catalogue, which is a file for each subject. */

import { readdirSync, readFileSync } from "node:fs";

export function readCatalogue(source) {
  const catalogue = {};
  for (const file of readdirSync(`${source}/text/en`)) {
    for (const [key, message] of Object.entries(
      JSON.parse(readFileSync(`${source}/text/en/${file}`, "utf8")),
    )) {
      if (key in catalogue) throw new Error(`${key} is in two files of the catalogue`);
      catalogue[key] = message;
    }
  }
  return catalogue;
}
