/** What the home page's lists are made of: a paged section, and a game's row. */

import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { useFetched } from "../api/http";
import type { Terms } from "../api/types";
import { gameAt } from "../games/catalogue";
import { t } from "../text";
import { Pager } from "../ui/buttons";
import { Alert } from "../ui/errors";
import { fetchLists, type Lists } from "./api";
import { useLobby } from "./useLobby";

interface ListingProps {
  title: string;
  pagerLabel: string;
  /** The first page, which the socket keeps fresh. */
  live: Lists;
  /** The lists that `rows` draws on. */
  names: (keyof Lists)[];
  rows(lists: Lists): VNode[];
  empty: ComponentChildren;
  /** Items that stand above the rows, on every page. */
  lead?: VNode;
  /** What follows the list. */
  children?: ComponentChildren;
}

/** Some of the lobby's lists, in pages. A later page is fetched again whenever the first changes. */
export function Listing({ title, pagerLabel, live, names, rows, empty, lead, children }: ListingProps) {
  const id = useId();
  const [page, setPage] = useState(1);
  const { group } = useLobby();
  const later = useFetched(
    async () => (page > 1 ? fetchLists(page, group) : undefined),
    [page, page > 1 && live],
  );
  const lists = (page > 1 && later.value) || live;
  const shown = rows(lists);
  const more = names.some((name) => lists.more.includes(name));
  return (
    <section class="listing" aria-labelledby={id}>
      <div class="section-head">
        <h2 id={id}>{title}</h2>
      </div>
      <Alert message={later.error} />
      {lead}
      {shown.length > 0 && <ul class="rows card">{shown}</ul>}
      {shown.length === 0 && (page > 1 || !lead) && (
        <p class="nothing">
          {more ? t("lobby.only_yours_on_this_page") : page > 1 ? t("lobby.no_more") : empty}
        </p>
      )}
      <Pager label={pagerLabel} page={page} more={more} onTurn={setPage} />
      {children}
    </section>
  );
}

interface GameRowProps {
  of: Terms;
  /** Who plays. */
  children: ComponentChildren;
  note: string;
  end?: ComponentChildren;
}

export function GameRow({ of, children, note, end }: GameRowProps) {
  const game = gameAt(of);
  return (
    <div class="game-row">
      <span class="thumbnail">
        <game.Thumbnail />
      </span>
      <div>
        <strong>{children}</strong>
        <p class="muted">{note}</p>
      </div>
      {end}
    </div>
  );
}
