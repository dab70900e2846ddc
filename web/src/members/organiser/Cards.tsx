/** Sign-in cards to print, and keeping them until they are printed. */

import "./cards.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { addressIsLoopback } from "../../links";
import { count } from "../../live/words";
import { CopyButton } from "../../ui/buttons";
import { Form } from "../../ui/forms";
import { Modal } from "../../ui/frames";
import type { Card } from "./api";

interface CardsProps {
  cards: Card[];
  /** The cards take the focus whenever this goes up. */
  focusRequests: number;
  onDiscard(): void;
}

/** While these are on the page, they are all that it prints. */
export function Cards({ cards, focusRequests, onDiscard }: CardsProps) {
  const [address, setAddress] = useState(location.origin);
  const [discarding, setDiscarding] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (focusRequests > 0) heading.current?.focus();
  }, [focusRequests]);
  return (
    <section class="card-tray titled card stack" aria-label="Sign-in cards">
      <h2 ref={heading} tabIndex={-1}>
        {count(cards.length, "sign-in card")}
      </h2>
      <p class="notice">
        <strong>These passwords are shown only once.</strong> Print or copy them before you close this tab. If
        a card is lost, give that player a new password.
      </p>
      <label class="field">
        Address on the cards
        <input value={address} inputMode="url" onInput={(event) => setAddress(event.currentTarget.value)} />
      </label>
      {addressIsLoopback() && address === location.origin && (
        <p class="notice">
          This address works only on this computer. To let others in, start Kibitz with{" "}
          <code>make share</code> and put the address that it prints here.
        </p>
      )}
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => print()}>
          Print cards
        </button>
        <CopyButton
          class="button"
          label="Copy for a spreadsheet"
          text={cards.map(({ name, password }) => `${name}\t${password}\n`).join("")}
        />
        <button type="button" class="button" onClick={() => setDiscarding(true)}>
          Put away…
        </button>
      </div>
      <ul class="sign-in-cards">
        {cards.map(({ name, password }) => (
          <li key={name}>
            <dl>
              <dt>Name</dt>
              <dd>
                <bdi>{name}</bdi>
              </dd>
              <dt>Password</dt>
              <dd>
                <code>{password}</code>
              </dd>
              <dt>Sign in at</dt>
              <dd>{address}</dd>
            </dl>
          </li>
        ))}
      </ul>
      {discarding && (
        <Modal title="Put the cards away?" onClose={() => setDiscarding(false)}>
          <Form submitLabel="I have printed or copied them" tone="danger" onSubmit={async () => onDiscard()}>
            <p>The accounts stay, but these passwords cannot be shown again.</p>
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
    const isVoid = (card: Card) => fresh.some(({ name }) => name === card.name);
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
