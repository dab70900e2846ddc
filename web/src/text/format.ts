/** Writes numbers, dates and lists as the reader's language does. Nothing else in the client calls `Intl`. */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export let locale = "en-GB";

/** Call it once, before anything is written. Digits and calendar are the same for all, as they are on a score sheet. */
export function setLocale(tag: string): void {
  locale = `${tag}-u-ca-gregory-nu-latn`;
}

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

const numberFormats = new Map<string, Intl.NumberFormat>();

/** Formats are slow to make, and clocks ask ten times a second. */
function numberAs(options: Intl.NumberFormatOptions, value: number): string {
  const name = JSON.stringify(options);
  const format = numberFormats.get(name) ?? new Intl.NumberFormat(locale, options);
  numberFormats.set(name, format);
  return format.format(value);
}

export function formatNumber(value: number): string {
  return numberAs({ maximumFractionDigits: 2 }, value);
}

export function formatRating(rating: number): string {
  return numberAs({ maximumFractionDigits: 0, useGrouping: false }, rating);
}

/** "+3" or "−3", with a true minus. Nought has a plus. */
export function formatSigned(value: number): string {
  return numberAs({ signDisplay: "always" }, value || 0).replace("-", "−");
}

export function formatPercent(share: number): string {
  return numberAs({ style: "percent" }, share);
}

/** A clock's face, such as "1:04:07". The last field has so many `decimals`. */
export function formatTime(fields: number[], decimals = 0): string {
  const field = (value: number, index: number) =>
    numberAs(
      {
        minimumIntegerDigits: index ? 2 : 1,
        minimumFractionDigits: index === fields.length - 1 ? decimals : 0,
      },
      value,
    );
  return fields.map(field).join(":");
}

export function formatDay(unixMs: number): string {
  return new Intl.DateTimeFormat(locale, { dateStyle: "medium" }).format(unixMs);
}

/** As much of a date as is known: "1972", "1972-07" or "1972-07-11". It is the same day in every time zone. */
export function formatDate(date: string): string {
  const [, month, day] = date.split("-");
  return new Intl.DateTimeFormat(locale, {
    year: "numeric",
    month: month ? "short" : undefined,
    day: day ? "numeric" : undefined,
    timeZone: "UTC",
  }).format(new Date(date));
}

/** The device's, such as "Australia/Sydney", unless it does not know. */
export function timeZone(): string | undefined {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone === "Etc/Unknown" ? undefined : timeZone;
}

/** "Ada, Bob and Eve". */
export function formatAnd(items: string[]): string {
  return new Intl.ListFormat(locale, { type: "conjunction" }).format(items.map(embed));
}

/** The language's comma, as `Intl` puts it early in a long list. Its own lists end with an "and" in most languages. */
function comma(): string {
  const [, separator] = new Intl.ListFormat(locale, { type: "conjunction" }).formatToParts(["1", "2", "3"]);
  return separator?.value ?? ", ";
}

let plainSeparator: string | undefined;

/** "e4, white pawn, legal move". */
export function formatList(items: string[]): string {
  return interleave(items.map(embed), (separator) => separator).join("");
}

/** As `formatList`, for items that are not text. `between` dresses each separator. */
export function interleave<Item>(items: Item[], between: (separator: string) => Item): Item[] {
  plainSeparator ??= comma();
  return items.flatMap((item, index) => (index ? [between(plainSeparator as string), item] : [item]));
}

/** Keeps right-to-left letters in a name from reordering the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

/** Isolates text that may run against the page. Text that holds an isolate was put together here, and runs with it. */
export function embed(text: string): string {
  const mayClash = document.dir === "rtl" || hasRightToLeft(text);
  return text && mayClash && !text.includes("\u2068") ? isolate(text) : text;
}

let nameOrder: Intl.Collator | undefined;

/** Alphabetical, whatever the case or accents, and with "Sam 2" before "Sam 10". */
export function compareNames(one: string, other: string): number {
  nameOrder ??= new Intl.Collator(locale, { numeric: true });
  return nameOrder.compare(one, other);
}
