/** The addresses of pages. An invitation rides in the fragment, which browsers keep out of server logs. */

export function tablePath(id: string): string {
  return `/t/${id}`;
}

export function invitationLink(id: string, invitation?: string | null): string {
  const fragment = invitation ? `#${new URLSearchParams({ invitation })}` : "";
  return location.origin + tablePath(id) + fragment;
}

export function tableIdInAddress(): string | undefined {
  return location.pathname.match(/^\/t\/([^/]+)/)?.[1];
}

export function invitationInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("invitation");
}

export function addressIsLoopback(): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
}
