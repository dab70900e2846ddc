/** Writes the type of each message's parameters, for `tsc` to check every use against. Fails on bad ICU. */

import { writeFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { readCatalogue, walk } from "./catalogue.js";

const GIVEN_TAGS = ["b", "code"];
const TYPES = {
  [TYPE.argument]: "Value",
  [TYPE.number]: "number",
  [TYPE.plural]: "number",
  [TYPE.date]: "number",
  [TYPE.time]: "number",
  [TYPE.select]: "string | boolean",
  [TYPE.tag]: "Tag",
};

function signature([key, message]) {
  let elements;
  try {
    elements = [...walk(parse(message))];
  } catch (error) {
    throw new Error(`${key} is not an ICU message: ${error.message}`);
  }
  const parameters = elements
    .filter(({ type, value }) => type in TYPES && !(type === TYPE.tag && GIVEN_TAGS.includes(value)))
    .map(({ type, value }) => [value, TYPES[type]]);
  const fields = [...new Map(parameters)].map(([name, type]) => `${name}: ${type}`);
  const values = fields.length > 0 ? `[{ ${fields.join("; ")} }]` : "[]";
  // Where `Tag` is `never`, a message with markup cannot be asked for.
  const marked = elements.some(({ type }) => type === TYPE.tag);
  return `  "${key}": ${marked ? `[Tag] extends [never] ? [never] : ${values}` : values};\n`;
}

const folder = `${process.argv[2]}/text`;
const messages = Object.entries(readCatalogue(process.argv[2]));
writeFileSync(
  `${folder}/messages.d.ts`,
  `// Made from the catalogue by \`npm run check\`.\nexport interface Messages<Value, Tag> {\n${messages.map(signature).join("")}}\n`,
);
