/** Alerts a table's page to what happens at it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Table } from "../../api/types";
import { gameAt } from "../../games/catalogue";
import { facts, t } from "../../text";
import { clockRunsFromMs, lowTimeMs } from "../countdown";
import type { LiveTable } from "../TableSocket";
import { headline, nameAt, warning } from "../words";
import { type News, newsBetween } from "./news";
import { AlertSwitches, Announcer, useAlerts } from "./useAlerts";

/** Tells a table's news, keeps the tab's title, and shows the switches for sounds and notifications. */
export function TableAlerts({ table, mySeat }: { table: LiveTable; mySeat: number | null }) {
  const alerts = useAlerts(gameAt(table).title, table.id);
  useNews(table, mySeat, (news) => alerts.tell(news, mySeat !== null));

  const title = tabTitle(table, mySeat);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <>
      <AlertSwitches alerts={alerts} bell={mySeat !== null} />
      <Announcer alerts={alerts} label={t("alerts.announcements")} />
    </>
  );
}

function tabTitle(table: Table, mySeat: number | null): string {
  const offer = table.offers.find(({ seat }) => mySeat !== null && seat !== mySeat);
  const question = offer && t("alerts.tab_offer", { type: offer.type, name: nameAt(table, offer.seat) });
  return facts(question, warning(table), headline(table, mySeat), gameAt(table).title, t("site.name"));
}

/** Tells each piece of news once. Layout effects wait for no frame, which a hidden tab never draws. */
function useNews(table: LiveTable, mySeat: number | null, tell: (news: News[]) => void): void {
  const known = useRef(table);
  const warned = useRef(false);

  useLayoutEffect(() => {
    const news = newsBetween(known.current, table, mySeat);
    known.current = table;
    if (news.length > 0) tell(news);

    const budgetMs = mySeat !== null && table.running === mySeat && table.clocks_ms?.[mySeat];
    if (!table.clock || mySeat === null || !budgetMs || warned.current) return;
    const untilLowMs = Math.max(0, budgetMs - lowTimeMs(table.clock, mySeat));
    const timer = setTimeout(
      () => {
        warned.current = true;
        tell([{ text: t("alerts.your_time_running_low"), sound: "warning", urgent: true }]);
      },
      clockRunsFromMs(table) + untilLowMs - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [table, tell]);
}
