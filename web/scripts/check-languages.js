/** Lists where translations do not fit the English catalogue. Takes the source folder, and a language or none for all. */

import { existsSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { catalogueFiles, readJson, walk } from "./catalogue.js";

const KINDS = {
  [TYPE.argument]: "text",
  [TYPE.number]: "number",
  [TYPE.plural]: "number",
  [TYPE.date]: "date",
  [TYPE.time]: "date",
  [TYPE.select]: "select",
};
/** Forms that only millions or fractions take may be left to `other`. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

const without = (these, those) => [...new Set(these)].filter((each) => !those.includes(each));
const ofType = (elements, type) => elements.filter((element) => element.type === type);
const cases = ({ options }) => Object.keys(options);

/** What a translation must share with the English, each named as a fault would name it. */
function parts(elements) {
  return elements.flatMap((element) => {
    const { type, value } = element;
    if (type === TYPE.tag) return `tag <${value}>`;
    if (type === TYPE.select) return cases(element).map((name) => `case "${name}" of {${value}, select}`);
    return type in KINDS ? `parameter {${value}}` : [];
  });
}

function* kindFaults(english, translated) {
  for (const { type, value } of translated.filter((element) => element.type in KINDS)) {
    const kinds = english
      .filter((each) => each.type in KINDS && each.value === value)
      .map((each) => KINDS[each.type]);
    const isPlainNumber = type === TYPE.argument && kinds.includes("number");
    if (kinds.length > 0 && !kinds.includes(KINDS[type]) && !isPlainNumber)
      yield `{${value}} is given as ${kinds[0]}, and used as ${KINDS[type]}`;
  }
}

function* pluralFaults(english, translated, language) {
  const varies = (plural) => cases(plural).some((name) => name !== "other" && name !== "=0");
  for (const plural of ofType(translated, TYPE.plural)) {
    const rules = new Intl.PluralRules(language, { type: plural.pluralType });
    const named = cases(plural).filter((name) => !name.startsWith("="));
    for (const name of without(named, rules.resolvedOptions().pluralCategories))
      yield `{${plural.value}, plural} has "${name}", which this language never uses`;
    // A bare number, as in "3½", is the same in every form.
    const originals = ofType(english, TYPE.plural).filter(({ value }) => value === plural.value);
    if (!varies(plural) && !(originals.length > 0 && originals.every(varies))) continue;
    const needed = COUNTS.filter((count) => !plural.options[`=${count}`]).map((count) => rules.select(count));
    for (const name of without(needed, named)) yield `{${plural.value}, plural} lacks "${name}"`;
  }
}

function* messageFaults(original, message, language) {
  if (typeof message !== "string" || (original && !message)) return yield "has no text";
  let translated;
  try {
    translated = [...walk(parse(message))];
  } catch (error) {
    return yield `is not an ICU message: ${error.message}`;
  }
  const english = [...walk(parse(original))];
  for (const part of without(parts(english), parts(translated))) yield `lacks ${part}`;
  for (const part of without(parts(translated), parts(english))) yield `has an extra ${part}`;
  yield* kindFaults(english, translated);
  yield* pluralFaults(english, translated, language);
}

function* fileFaults(english, translated, language) {
  for (const key of without(Object.keys(translated), Object.keys(english))) yield `${key}: is not in English`;
  for (const [key, original] of Object.entries(english)) {
    const faults = key in translated ? messageFaults(original, translated[key], language) : ["is missing"];
    for (const fault of new Set(faults)) yield `${key}: ${fault}`;
  }
}

function* languageFaults(source, language) {
  const folder = `${source}/text/${language}`;
  if (!existsSync(folder)) return yield `${folder}: is missing`;
  const [wanted, found] = [catalogueFiles(source, "en"), catalogueFiles(source, language)];
  for (const file of without(wanted, found)) yield `${folder}/${file}: is missing`;
  for (const file of found) {
    try {
      const english = wanted.includes(file) ? readJson(`${source}/text/en/${file}`) : {};
      for (const fault of fileFaults(english, readJson(`${folder}/${file}`), language))
        yield `${folder}/${file}: ${fault}`;
    } catch (error) {
      yield error.message;
    }
  }
}

const [source, ...chosen] = process.argv.slice(2);
const languages = chosen.length > 0 ? chosen : Object.keys(readJson(`${source}/text/languages.json`));
const faults = languages.flatMap((language) => [...languageFaults(source, language)]);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
