/** Writes numbers, dates and lists as the reader's language does. Nothing else in the client calls `Intl`. */

export const LOCALE = "en-GB";

const numberFormats = new Map<string, Intl.NumberFormat>();

/** Formats are slow to make, and clocks ask ten times a second. */
function numberAs(options: Intl.NumberFormatOptions, value: number): string {
  const name = JSON.stringify(options);
  const format = numberFormats.get(name) ?? new Intl.NumberFormat(LOCALE, options);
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
  return new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium" }).format(unixMs);
}

/** As much of a date as is known: "1972", "1972-07" or "1972-07-11". It is the same day in every time zone. */
export function formatDate(date: string): string {
  const [, month, day] = date.split("-");
  return new Intl.DateTimeFormat(LOCALE, {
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
  return new Intl.ListFormat(LOCALE, { type: "conjunction" }).format(items);
}

let plainList: Intl.ListFormat | undefined;

function plainListFormat(): Intl.ListFormat {
  plainList ??= new Intl.ListFormat(LOCALE, { type: "unit", style: "short" });
  return plainList;
}

/** "e4, white pawn, legal move". */
export function formatList(items: string[]): string {
  return plainListFormat().format(items);
}

/** As `formatList`, for items that are not text. `between` dresses each separator. */
export function interleave<Item>(items: Item[], between: (separator: string) => Item): Item[] {
  const parts = plainListFormat().formatToParts(Object.keys(items));
  return parts.map(({ type, value }) =>
    type === "element" ? (items[Number(value)] as Item) : between(value),
  );
}

/** Keeps right-to-left letters in a name from reordering the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

let nameOrder: Intl.Collator | undefined;

/** Alphabetical, whatever the case or accents, and with "Sam 2" before "Sam 10". */
export function compareNames(one: string, other: string): number {
  nameOrder ??= new Intl.Collator(LOCALE, { numeric: true });
  return nameOrder.compare(one, other);
}
