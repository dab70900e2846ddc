/** Sign-in cards to print, and keeping them until they are printed. */

import "./cards.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { addressIsLoopback } from "../../links";
import { rich, t } from "../../text";
import { CopyButton } from "../../ui/buttons";
import { Form } from "../../ui/forms";
import { Modal } from "../../ui/frames";
import { cardLink } from "../cardLink";
import type { Card } from "./api";
import { QrCode } from "./QrCode";

interface CardsProps {
  cards: Card[];
  /** The cards take the focus whenever this goes up. */
  focusRequests: number;
  onDiscard(): void;
}

/** While these are on the page, they are all that it prints. */
export function Cards({ cards, focusRequests, onDiscard }: CardsProps) {
  const [address, setAddress] = useState(() => localStorage.getItem("cards-address") ?? location.origin);
  const [alone, setAlone] = useState<string>();
  const [discarding, setDiscarding] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (focusRequests > 0) heading.current?.focus();
  }, [focusRequests]);
  // The next touch or key ends printing one card alone. Phones send `afterprint` too early for that.
  useEffect(() => {
    const all = () => setAlone(undefined);
    const events = ["pointerdown", "keydown"];
    for (const event of events) addEventListener(event, all);
    return () => {
      for (const event of events) removeEventListener(event, all);
    };
  }, []);

  function changeAddress(typed: string) {
    setAddress(typed);
    if (typed.trim()) localStorage.setItem("cards-address", typed);
    else localStorage.removeItem("cards-address");
  }

  /** Prints the card of that account, or all. The page must be drawn again first. */
  function printCards(id?: string) {
    setAlone(id);
    requestAnimationFrame(() => print());
  }

  return (
    <section class="card-tray titled card stack" aria-label={t("cards.sign_in_cards")}>
      <h2 ref={heading} tabIndex={-1}>
        {t("cards.count", { count: cards.length })}
      </h2>
      <p class="notice">{rich("cards.shown_once")}</p>
      <label class="field">
        {t("cards.address_on_the_cards")}
        <input
          value={address}
          inputMode="url"
          maxLength={200}
          onInput={(event) => changeAddress(event.currentTarget.value)}
        />
      </label>
      {addressIsLoopback() && address === location.origin && <p class="notice">{rich("cards.loopback")}</p>}
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => printCards()}>
          {t("cards.print_cards")}
        </button>
        <CopyButton
          class="button"
          label={t("cards.copy_for_a_spreadsheet")}
          text={cards.map(({ name, password }) => `${name}\t${password}\n`).join("")}
        />
        <button type="button" class="button" onClick={() => setDiscarding(true)}>
          {t("cards.put_away")}
        </button>
      </div>
      <ul class="sign-in-cards">
        {cards.map(({ id, name, password }) => (
          <li key={id} class={alone && alone !== id ? "unprinted" : undefined}>
            <dl>
              <dt>{t("cards.name")}</dt>
              <dd>
                <bdi>{name}</bdi>
              </dd>
              <dt>{t("cards.password")}</dt>
              <dd>
                <code>{password}</code>
              </dd>
              <dt>{t("cards.sign_in_at")}</dt>
              <dd>
                <bdi dir="ltr">{address}</bdi>
              </dd>
            </dl>
            <QrCode text={cardLink(address, { id, password })} label={t("cards.qr_code", { name })} />
            {cards.length > 1 && (
              <button
                type="button"
                class="button unprinted"
                aria-label={t("cards.print_named", { name })}
                onClick={() => printCards(id)}
              >
                {t("cards.print_this_card")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {discarding && (
        <Modal title={t("cards.put_the_cards_away")} onClose={() => setDiscarding(false)}>
          <Form submitLabel={t("cards.confirm_put_away")} tone="danger" onSubmit={async () => onDiscard()}>
            <p>{t("cards.the_accounts_stay")}</p>
          </Form>
        </Modal>
      )}
    </section>
  );
}

/** The server cannot show a password twice, so cards outlast a reload, and leaving the page asks first. */
export function useCards() {
  const [cards, setCards] = useState<Card[]>(() => JSON.parse(sessionStorage.getItem("cards") ?? "[]"));

  useEffect(() => sessionStorage.setItem("cards", JSON.stringify(cards)), [cards]);
  useLeaveWarning(cards.length > 0);

  /** New cards go on top, and replace any that they make void. */
  function add(fresh: Card[]) {
    const isVoid = (card: Card) => fresh.some(({ id }) => id === card.id);
    setCards((cards) => [...fresh, ...cards.filter((card) => !isVoid(card))]);
  }

  return { cards, add, discard: () => setCards([]) };
}

/** Has the browser ask before it leaves the page. */
export function useLeaveWarning(needed: boolean): void {
  useEffect(() => {
    if (!needed) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [needed]);
}
