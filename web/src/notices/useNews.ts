import { useLayoutEffect, useRef } from "preact/hooks";
import type { LiveTable } from "../api/socket";
import { lowTimeMs, remainingMs } from "../table/countdown";
import { type News, newsBetween } from "./news";

const LOW_TIME: News = { text: "Your time is running low.", sound: "warning", urgent: true };

/** Tells each piece of news once. Layout effects wait for no frame, which a hidden tab never draws. */
export function useNews(table: LiveTable, mySeat: number | null, tell: (news: News[]) => void): void {
  const known = useRef(table);
  const warned = useRef(false);

  useLayoutEffect(() => {
    const news = newsBetween(known.current, table, mySeat);
    known.current = table;
    if (news.length > 0) tell(news);

    const budgetMs = mySeat !== null && table.running === mySeat && table.clocks_ms?.[mySeat];
    if (!table.clock || !budgetMs || warned.current) return;
    const timer = setTimeout(() => {
      warned.current = true;
      tell([LOW_TIME]);
    }, remainingMs(budgetMs, table.countsFromMs) - lowTimeMs(table.clock));
    return () => clearTimeout(timer);
  }, [table, tell]);
}
