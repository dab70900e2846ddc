/** Reads a language's catalogue, which is a file for each subject. */

import { readdirSync, readFileSync } from "node:fs";

export function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, "utf8").replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new Error(`${path}: ${error.message}`);
  }
}

export function catalogueFiles(source, language) {
  return readdirSync(`${source}/text/${language}`).filter((file) => file.endsWith(".json"));
}

export function readCatalogue(source, language = "en") {
  const catalogue = {};
  for (const file of catalogueFiles(source, language)) {
    for (const [key, message] of Object.entries(readJson(`${source}/text/${language}/${file}`))) {
      if (key in catalogue) throw new Error(`${key} is in two files of the catalogue`);
      catalogue[key] = message;
    }
  }
  return catalogue;
}

/** Every element of a parsed message, however deep. */
export function* walk(elements) {
  for (const element of elements) {
    yield element;
    yield* walk(element.children ?? []);
    for (const option of Object.values(element.options ?? {})) yield* walk(option.value);
  }
}
