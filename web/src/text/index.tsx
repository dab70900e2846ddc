/**
 * Gives the client all its words, from the catalogue of ICU messages in the reader's language.
 * Ask for them while drawing, never as a module loads, so that a language can be chosen first.
 */

import catalogues from "virtual:catalogues";
import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChildren } from "preact";
import { embed, hasRightToLeft, locale, setLocale } from "./format";
import { LANGUAGES, type Language, localeOf } from "./languages";
import type { Messages } from "./messages";

type Tag = (content: ComponentChildren) => ComponentChildren;
type PlainMessages = Messages<string, never>;
type RichMessages = Messages<ComponentChildren, Tag>;
type Part = string | false | null | undefined;

/** The key of a message that has no parameters. */
export type PlainKey = {
  [Key in keyof PlainMessages]: PlainMessages[Key] extends [] ? Key : never;
}[keyof PlainMessages];

const TAGS: Record<string, Tag> = {
  b: (content) => <strong>{content}</strong>,
  code: (content) => <code>{content}</code>,
};
const parsed = new Map<string, IntlMessageFormat>();
let catalogue: Record<string, string> = {};

/** Fetches a language, or failing that English, and sets the page in it. Call it once, before anything is drawn. */
export async function loadLanguage(language: Language): Promise<void> {
  const loaded = await catalogues[language]?.().catch(() => undefined);
  if (!loaded && language !== "en") return loadLanguage("en");
  if (!loaded) throw new TypeError("no catalogue could be fetched");
  catalogue = loaded.default;
  setLocale(localeOf(language));
  document.documentElement.lang = language;
  document.dir = hasRightToLeft(LANGUAGES[language]) ? "rtl" : "ltr";
}

/** Each text that the message shows is embedded, so that it sits right in any script. What it selects by is not. */
function embedded(source: string, values: object) {
  const selects = (name: string) => new RegExp(`\\{\\s*${name}\\s*,`).test(source);
  const entries = Object.entries(values).map(([name, value]) => {
    const shown = typeof value === "string" ? embed(value) : value;
    return [name, shown === value || selects(name) ? value : shown];
  });
  return Object.fromEntries(entries);
}

function format(key: string, values?: object): unknown {
  const source = catalogue[key] as string;
  const message = parsed.get(key) ?? new IntlMessageFormat(source, locale);
  parsed.set(key, message);
  const text = message.format<unknown>(embedded(source, { ...values }));
  // A message such as "1–0" or "5 + 3" has no letter to keep it from being turned round with the page.
  return typeof text === "string" && !hasRightToLeft(text) ? embed(text) : text;
}

export function t<Key extends keyof PlainMessages>(key: Key, ...values: PlainMessages[Key]): string {
  return format(key, values[0]) as string;
}

/** A message with markup. A parameter may be an element, `<b>` and `<code>` are given, and any other tag is a function. */
export function rich<Key extends keyof RichMessages>(
  key: Key,
  ...values: RichMessages[Key]
): ComponentChildren {
  return format(key, { ...TAGS, ...values[0] }) as ComponentChildren;
}

/** The tag for a link inside a message. */
export function linkTo(href: string): Tag {
  return (content) => <a href={href}>{content}</a>;
}

/** For a key that the server supplies part of. Nothing, if there is no such message or `values` cannot fill it. */
export function lookUp(key: string, values?: object): string | undefined {
  if (!(key in catalogue)) return undefined;
  try {
    return format(key, values) as string;
  } catch {
    return undefined;
  }
}

/** Why the server said no: in the catalogue's words if it has them, and else in the server's. */
export function refusalText({
  key,
  params,
  message,
}: {
  key?: string;
  params?: object;
  message: string;
}): string {
  return lookUp(`refusal.${key}`, params) ?? embed(message);
}

/** Whole sentences, one after another. Empty ones are left out. */
export function sentences(...parts: Part[]): string {
  return chain("list.sentences", parts);
}

/** Labels that each stand alone, in a row: "Chess · 5 + 3 · Rated". Empty ones are left out. */
export function facts(...parts: Part[]): string {
  return chain("list.facts", parts);
}

function chain(key: "list.sentences" | "list.facts", parts: Part[]): string {
  const [first = "", ...rest] = parts.filter(Boolean) as string[];
  return rest.reduce((earlier, next) => t(key, { earlier, next }), first);
}
