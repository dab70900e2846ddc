import type { ComponentChildren } from "preact";
import type { Me } from "./api/types";
import { HomePage } from "./home/HomePage";
import { TablePage } from "./table/TablePage";

/** `part` is what the route's `*` stands for in the address. */
type Route = (me: Me, part: string) => ComponentChildren | Promise<ComponentChildren>;

/** The server has the same list. A route that uses `await import()` costs other pages nothing. */
const ROUTES: Record<string, Route> = {
  "/": (me) => <HomePage player={me.player} />,

  "/t/*": (me, id) => <TablePage id={id} player={me.player} />,
};

export async function pageAt(path: string, me: Me): Promise<ComponentChildren> {
  const [, first, part] = path.split("/");
  return ROUTES[part ? `/${first}/*` : `/${first}`]?.(me, decodeURIComponent(part ?? ""));
}
