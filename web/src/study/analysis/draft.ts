/** The unsaved work on the analysis page. The tab keeps one draft for each address. */

import { useEffect, useState } from "preact/hooks";
import { request, useFetched } from "../../api/http";
import type { Options, Player, Table } from "../../api/types";
import { allGames, firstGame, gameAt } from "../../games/catalogue";
import { seatOf } from "../../live/words";
import { settleOptions } from "../positions";
import { type Chapter, lineAfter, ROOT, treeOf } from "./tree";

export interface Draft {
  chapter: Chapter;
  /** The id of the node that the board stands at. */
  at: number;
  viewpoint: number;
}

export async function emptyChapter(game: string, options: Options): Promise<Chapter> {
  return { name: "", game, options: await settleOptions(game, options), tags: {}, nodes: [ROOT] };
}

export function parameter(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

/** Without its `ply`, so that every link into a game leads to the same work. */
function address(): string {
  const query = new URLSearchParams(location.search);
  query.delete("ply");
  return `${location.pathname}?${query}`.replace(/\?$/, "");
}

/** Where storage is full or forbidden, a draft lasts for the page. */
const unstored = new Map<string, Draft>();

export function keep(address: string, draft: Draft): void {
  unstored.set(address, draft);
  try {
    sessionStorage.setItem(address, JSON.stringify(draft));
  } catch {}
}

function kept(): Draft | null {
  try {
    return unstored.get(address()) ?? JSON.parse(sessionStorage.getItem(address()) ?? "null");
  } catch {
    return null;
  }
}

/** Whoever played a game sees it from their own side. */
async function freshDraft(player: Player | null): Promise<Draft> {
  const [id, game, fen] = [parameter("table"), parameter("game"), parameter("fen")];
  if (!id) {
    const chapter = await emptyChapter(game && game in allGames() ? game : firstGame(), fen ? { fen } : {});
    return { chapter, at: ROOT.id, viewpoint: 0 };
  }
  const path = `/tables/${encodeURIComponent(id)}`;
  const [chapter, table] = await Promise.all([
    request<Chapter>("GET", `${path}/chapter`),
    request<Table>("GET", path),
  ]);
  return { chapter, at: ROOT.id, viewpoint: (gameAt(table).flips && seatOf(table, player)) || 0 };
}

/** The address's `ply` is obeyed once, so that a reload stays where the board has gone since. */
async function draftInAddress(player: Player | null): Promise<Draft> {
  const draft = kept() ?? (await freshDraft(player));
  const ply = Number.parseInt(parameter("ply") ?? "", 10);
  if (!(ply >= 0)) return draft;
  history.replaceState(null, "", address());
  return { ...draft, at: (lineAfter(treeOf(draft.chapter.nodes), ROOT.id).slice(0, ply).at(-1) ?? ROOT).id };
}

/** The draft as it was when the address was reached. A new one gets its own address, so Back finds the last. */
export function useDraft(player: Player | null) {
  const [visits, setVisits] = useState(0);
  const revisit = () => setVisits((before) => before + 1);
  const { value, error } = useFetched(
    async () => ({ key: visits, address: address(), draft: await draftInAddress(player) }),
    [visits],
  );
  useEffect(() => {
    addEventListener("popstate", revisit);
    return () => removeEventListener("popstate", revisit);
  }, []);

  function begin(chapter: Chapter, viewpoint = 0) {
    const query = new URLSearchParams({ game: chapter.game, board: Date.now().toString(36) });
    history.pushState(null, "", `?${query}`);
    keep(address(), { chapter, at: ROOT.id, viewpoint });
    revisit();
    scrollTo(0, 0);
  }

  return { opened: error ? undefined : value, error, begin };
}
