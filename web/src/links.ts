/** The addresses of pages. An invitation rides in the fragment, which browsers keep out of server logs. */

export function tablePath(id: string): string {
  return `/t/${id}`;
}

export function invitationLink(id: string, invitation?: string | null): string {
  const fragment = invitation ? `#${new URLSearchParams({ invitation })}` : "";
  return location.origin + tablePath(id) + fragment;
}

export function profilePath(name: string): string {
  return `/players/${encodeURIComponent(name)}`;
}

export const signInPath = () => comingBack("/sign-in");
export const signUpPath = () => comingBack("/sign-up");

/** The way back rides in the fragment too, since it may hold an invitation. */
function comingBack(path: string): string {
  const back = wayBack().slice(location.origin.length);
  return back === "/" ? path : `${path}#${new URLSearchParams({ back })}`;
}

/** Where signing in or up leads: to the page that the visitor was on, and never to another site. */
export function wayBack(): string {
  if (!["/sign-in", "/sign-up", "/setup"].includes(location.pathname)) return location.href;
  const back = new URLSearchParams(location.hash.slice(1)).get("back");
  return location.origin + (back?.startsWith("/") ? back : "/");
}

export function invitationInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("invitation");
}

export function addressIsLoopback(): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
}
