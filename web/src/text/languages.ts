/** The languages that there is a catalogue for, and which of them a visitor reads. */

import NAMES from "./languages.json";

export type Language = keyof typeof NAMES;

/** Each language's own name for itself, by its code. */
export const LANGUAGES: Record<Language, string> = NAMES;

/** A language, any script, and any region: "pt-BR", "zh-Hant-TW", "es-419". */
const TAG = /^([a-z]+)(?:-[a-z]{4}\b)?(?:-([a-z]{2}|\d{3})\b)?/;

const BROWSERS_TAGS = [...navigator.languages, navigator.language];

function partsOf(tag?: string | null) {
  const [, code, region] = TAG.exec(tag?.toLowerCase() ?? "") ?? [];
  return { code, region };
}

/** The first of these that there is a catalogue for, or else the first such of the browser's, or else English. */
export function chooseLanguage(...wishes: (string | null | undefined)[]): Language {
  const codes = [...wishes, ...BROWSERS_TAGS].map((tag) => partsOf(tag).code);
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code ?? "")) ?? "en";
}

/** The language as it is written where the browser says that its reader is from. The English is British. */
export function localeOf(language: Language): string {
  const named = BROWSERS_TAGS.map(partsOf).find(({ code, region }) => code === language && region);
  const region = named?.region ?? (language === "en" ? "gb" : undefined);
  return region ? `${language}-${region}` : language;
}
