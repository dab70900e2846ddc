/** The languages that there is a catalogue for, and which of them a visitor reads. */

import NAMES from "./languages.json";

export type Language = keyof typeof NAMES;

/** Each language's own name for itself, by its code. */
export const LANGUAGES: Record<Language, string> = NAMES;
