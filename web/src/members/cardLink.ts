/** The address in a card's QR code. The password rides in the fragment, which browsers send to no server. */

export interface ScannedCard {
  id: string;
  password: string;
}

/** `address` is the club's, as staff typed it. */
export function cardLink(address: string, { id, password }: ScannedCard): string {
  const site = address.trim().replace(/\/+$/, "") || location.origin;
  return `${site.includes("://") ? site : `${location.protocol}//${site}`}/sign-in#card=${id}.${password}`;
}

function cardInAddress(): ScannedCard | undefined {
  const [, id, password] =
    new URLSearchParams(location.hash.slice(1)).get("card")?.match(/([^.]*)\.(.*)/) ?? [];
  return id && password ? { id, password } : undefined;
}

/** The card that opened this page. It leaves the address and the tab's history before anything is fetched. */
export const scannedCard = cardInAddress();
if (scannedCard) history.replaceState(null, "", location.pathname);

// A card that is scanned into an open sign-in page changes only the fragment.
addEventListener("hashchange", () => cardInAddress() && location.reload());
