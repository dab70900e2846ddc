import { useEffect, useState } from "preact/hooks";
import type { Card } from "../api/organiser";
import { useLeaveWarning } from "./useLeaveWarning";

/** The server cannot show a password twice, so cards outlast a reload, and leaving the page asks first. */
export function useCards() {
  const [cards, setCards] = useState<Card[]>(() => JSON.parse(sessionStorage.getItem("cards") ?? "[]"));

  useEffect(() => sessionStorage.setItem("cards", JSON.stringify(cards)), [cards]);
  useLeaveWarning(cards.length > 0);

  /** New cards go on top, and replace any that they make void. */
  function add(fresh: Card[]) {
    const isVoid = (card: Card) => fresh.some(({ name }) => name === card.name);
    setCards((cards) => [...fresh, ...cards.filter((card) => !isVoid(card))]);
  }

  return { cards, add, discard: () => setCards([]) };
}
