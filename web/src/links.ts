/** The addresses of pages. An invitation rides in the fragment, which browsers keep out of server logs. */

export function tablePath(id: string): string {
  return `/t/${id}`;
}

/** The id of the table whose page this is. */
export function tableInAddress(): string | undefined {
  return location.pathname.match(/^\/t\/([^/]+)/)?.[1];
}

export function goToTable(id: string): void {
  location.assign(tablePath(id));
}

export function invitationLink(id: string, invitation?: string | null): string {
  const fragment = invitation ? `#${new URLSearchParams({ invitation })}` : "";
  return location.origin + tablePath(id) + fragment;
}

export function profilePath(name: string): string {
  return `/players/${encodeURIComponent(name)}`;
}

export function tournamentPath(id: string): string {
  return `/tournaments/${id}`;
}

export function groupTournamentsPath(group: string): string {
  return `/tournaments?${new URLSearchParams({ group })}`;
}

export function wallPath(id: string): string {
  return `/wall/${id}`;
}

export type Sheet = "pairings" | "slips" | "standings" | "crosstable";

export function printPath(id: string, sheet: Sheet): string {
  return `/print/${id}?${new URLSearchParams({ sheet })}`;
}

export function explorerPath(fen: string): string {
  return `/archive?${new URLSearchParams({ fen })}`;
}

export function reviewPath(table: string): string {
  return `/review/${table}`;
}

/** At a table's position, or at the start of a game with these options. */
export function analysisPath(
  start: { table: string; ply?: number } | { game: string; fen?: string },
): string {
  const given = Object.entries(start).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  );
  return `/analysis?${new URLSearchParams(given)}`;
}

export const signInPath = () => comingBack("/sign-in");
export const signUpPath = () => comingBack("/sign-up");

export function isEntryPage(path: string): boolean {
  return ["/sign-in", "/sign-up", "/setup"].includes(path);
}

/** The way back rides in the fragment too, since it may hold an invitation. */
function comingBack(path: string): string {
  const back = wayBack().slice(location.origin.length);
  return back === "/" ? path : `${path}#${new URLSearchParams({ back })}`;
}

/** Where signing in or up leads: to the page that the visitor was on, and never to another site. */
function wayBack(): string {
  if (!isEntryPage(location.pathname)) return location.href;
  const back = new URLSearchParams(location.hash.slice(1)).get("back");
  return location.origin + (back && /^\/(?![/\\])/.test(back) ? back : "/");
}

export function goBack(): void {
  // A private club asks for a sign-in at the very address, and going there again would only scroll.
  if (wayBack() === location.href) location.reload();
  else location.replace(wayBack());
}

export function invitationInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("invitation");
}

/** An open challenge has a link for each colour. */
export function seatInAddress(): number | undefined {
  const seat = ["white", "black"].indexOf(new URLSearchParams(location.search).get("color") ?? "");
  return seat < 0 ? undefined : seat;
}

export function addressIsLoopback(): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
}

export function followPath(group: string): string {
  return `/follow/${group}`;
}
