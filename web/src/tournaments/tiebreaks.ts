/** FIDE's tie-breaks in words, by their codes. A test keeps these lists the same as the server's. */

import { lookUp } from "../text";

const FOR_SWISS = ["BH/C1", "BH", "BH/C2", "BH/M1", "BH/M2", "AOB", "FB", "PS", "PS/C1", "REP"];
const FOR_BOTH = ["DE", "SB", "SB/C1", "WIN", "WON", "BPG", "BWG", "KS"];
export const BY_RATING = ["ARO", "ARO/C1", "TPR", "PTP", "APRO", "APPO"];

function slug(code: string): string {
  return code.toLowerCase().replace("/", "_");
}

export function tiebreakName(code: string): string {
  return lookUp(`tiebreak.name.${slug(code)}`) ?? code;
}

export function tiebreakMeaning(code: string): string {
  return lookUp(`tiebreak.meaning.${slug(code)}`) ?? "";
}

export function offeredTiebreaks(format: string): string[] {
  if (format === "swiss") return [...FOR_SWISS, ...FOR_BOTH, ...BY_RATING];
  return format === "round_robin" ? [...FOR_BOTH, ...BY_RATING] : [];
}
