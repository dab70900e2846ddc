/** The PGN reader's faults come as English with no key. The common ones are known by their English in the catalogue. */

import { lookUp } from ".";
import ENGLISH from "./en/pgn-faults.json";
import { embed } from "./format";

/** Every parameter is one word, but for a `cause`, which is itself a fault. */
function pattern(english: string): RegExp {
  const literal = english.replace(/[.()]/g, "\\$&").replace("{cause}", "(?<cause>.+)");
  return new RegExp(`^${literal.replace(/\{(\w+)\}/g, "(?<$1>\\S+)")}$`);
}

/** In the reader's language as far as it is known, and otherwise as it came. */
export function pgnFaultText(fault: string): string {
  for (const [key, english] of Object.entries(ENGLISH)) {
    const match = pattern(english).exec(fault);
    if (!match) continue;
    const { cause = "", ...words } = match.groups ?? {};
    const name = key.slice(key.indexOf(".") + 1);
    return lookUp(`pgn_fault.${name}`, { ...words, cause: cause && pgnFaultText(cause) }) ?? fault;
  }
  return embed(fault);
}
