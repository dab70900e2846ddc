/** A plugin for Vite that makes one chunk of each language's files. English fills any gap in a translation. */

import { existsSync } from "node:fs";
import { readCatalogue, readJson } from "./catalogue.js";

const INDEX = "virtual:catalogues";
const CHUNK = "virtual:catalogues/language-";

export function catalogueChunks(source) {
  const hasFolder = (language) => existsSync(`${source}/text/${language}`);
  return {
    name: "catalogue-chunks",
    resolveId: (id) => (id.startsWith(INDEX) ? id : null),
    load(id) {
      if (id === INDEX) {
        const languages = Object.keys(readJson(`${source}/text/languages.json`)).filter(hasFolder);
        return `export default { ${languages.map((code) => `${code}: () => import("${CHUNK}${code}")`)} };`;
      }
      if (!id.startsWith(CHUNK)) return null;
      const translated = readCatalogue(source, id.slice(CHUNK.length));
      const messages = Object.entries(readCatalogue(source)).map(([key, english]) => [
        key,
        translated[key] || english,
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(messages))};`;
    },
  };
}
