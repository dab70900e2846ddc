import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { fetchLists, type Lists } from "../api/lobby";
import { Alert } from "../ui/Alert";
import { Pager } from "../ui/Pager";
import { useFetched } from "../ui/useFetched";

interface Props {
  title: string;
  /** The first page, which the socket keeps fresh. */
  live: Lists;
  /** The lists that `rows` draws on. */
  names: (keyof Lists)[];
  rows(lists: Lists): VNode[];
  empty: ComponentChildren;
}

/** Some of the lobby's lists, in pages. A later page is fetched again whenever the first changes. */
export function Listing({ title, live, names, rows, empty }: Props) {
  const id = useId();
  const [page, setPage] = useState(1);
  const later = useFetched(async () => (page > 1 ? fetchLists(page) : undefined), [page, page > 1 && live]);
  const lists = (page > 1 && later.value) || live;
  const shown = rows(lists);
  return (
    <section class="listing" aria-labelledby={id}>
      <div class="section-head">
        <h2 id={id}>{title}</h2>
      </div>
      <Alert message={later.error} />
      {shown.length > 0 ? (
        <ul class="rows card">{shown}</ul>
      ) : (
        <p class="nothing">{page > 1 ? "No more." : empty}</p>
      )}
      <Pager
        of={title.toLowerCase()}
        page={page}
        more={names.some((name) => lists.more.includes(name))}
        onTurn={setPage}
      />
    </section>
  );
}
