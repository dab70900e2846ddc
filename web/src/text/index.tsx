/**
 * Gives the client all its words, from the catalogue of ICU messages in `en/`.
 * Ask for them while drawing, never as a module loads, so that a language can be chosen first.
 */

import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChildren } from "preact";
import { LOCALE } from "./format";
import type { Messages } from "./messages";

type Tag = (content: ComponentChildren) => ComponentChildren;
type PlainMessages = Messages<string, never>;
type RichMessages = Messages<ComponentChildren, Tag>;
type Part = string | false | null | undefined;

/** The key of a message that has no parameters. */
export type PlainKey = {
  [Key in keyof PlainMessages]: PlainMessages[Key] extends [] ? Key : never;
}[keyof PlainMessages];

const FILES = import.meta.glob<Record<string, string>>("./en/*.json", { eager: true, import: "default" });
const CATALOGUE = new Map(Object.values(FILES).flatMap((file) => Object.entries(file)));
const TAGS: Record<string, Tag> = {
  b: (content) => <strong>{content}</strong>,
  code: (content) => <code>{content}</code>,
};
const parsed = new Map<string, IntlMessageFormat>();

function format(key: string, values?: object): unknown {
  const message = parsed.get(key) ?? new IntlMessageFormat(CATALOGUE.get(key) as string, LOCALE);
  parsed.set(key, message);
  return message.format<unknown>({ ...values });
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
  if (!CATALOGUE.has(key)) return undefined;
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
  return lookUp(`refusal.${key}`, params) ?? message;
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
