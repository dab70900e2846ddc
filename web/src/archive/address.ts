/** Keeps a search in the page's address. */

import { type Filters, queryOf } from "./api";

export function inAddress(): Filters {
  return Object.fromEntries(new URLSearchParams(location.search));
}

export function pageInAddress(): number {
  return Math.max(1, Number.parseInt(inAddress().page ?? "", 10) || 1);
}

/** Leaves the address's other parameters as they are. */
export function putInAddress(parameters: Filters): void {
  const query = queryOf({ ...inAddress(), ...parameters });
  history.replaceState(history.state, "", `${location.pathname}${query}${location.hash}`);
}
