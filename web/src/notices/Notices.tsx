import { useLayoutEffect } from "preact/hooks";
import type { LiveTable } from "../api/socket";
import type { Table } from "../api/types";
import { gameAt } from "../games/catalogue";
import { headline, warning, whoOffered } from "../words";
import { Announcer, Switches, useHerald } from "./Herald";
import { useNews } from "./useNews";

/** Tells a table's news, keeps the tab's title, and shows the switches for sounds and notifications. */
export function Notices({ table, mySeat }: { table: LiveTable; mySeat: number | null }) {
  const herald = useHerald(gameAt(table).title, table.id);
  useNews(table, mySeat, (news) => herald.tell(news, mySeat !== null));

  const title = tabTitle(table, mySeat);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <>
      <Switches herald={herald} bell={mySeat !== null} />
      <Announcer herald={herald} label="Announcements" />
    </>
  );
}

function tabTitle(table: Table, mySeat: number | null): string {
  const offer = table.offers.find(({ seat }) => mySeat !== null && seat !== mySeat);
  const question = offer && whoOffered(table, offer.type, [offer.seat], mySeat).slice(0, -1);
  return [question, warning(table), headline(table, mySeat), gameAt(table).title, "Kibitz"]
    .filter(Boolean)
    .join(" · ");
}
