/** The organiser's desk, which lays out its panels and keeps them in step. */

import "./organiser.css";
import { useState } from "preact/hooks";
import { t } from "../../text";
import { useTitle } from "../../ui/frames";
import type { Enrolment } from "./api";
import { Cards, useCards } from "./Cards";
import { ClassList } from "./ClassList";
import { ClubSettings } from "./ClubSettings";
import { Members } from "./Members";
import { UnfinishedGames } from "./UnfinishedGames";

export function OrganiserPage() {
  useTitle(t("organiser.organiser"));
  const { cards, add, discard } = useCards();
  // A ban ends games, and a setting can shut out guests, so every list is fetched again after any change.
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((changes) => changes + 1);
  const [focusRequests, setFocusRequests] = useState(0);

  /** The page moves on to new cards, unless that would hide the rows that were refused. */
  function showCards({ cards, refused }: Pick<Enrolment, "cards" | "refused">) {
    add(cards);
    changed();
    setFocusRequests(refused.length > 0 ? 0 : focusRequests + 1);
  }

  return (
    <div class="desk page stack">
      <h1>{t("organiser.organisers_desk")}</h1>
      <div class="panels">
        <ClassList onEnrolled={showCards} />
        <ClubSettings onChange={changed} />
      </div>
      {cards.length > 0 && <Cards cards={cards} focusRequests={focusRequests} onDiscard={discard} />}
      <div class="panels">
        <Members
          changes={changes}
          onChange={changed}
          onCard={(card) => showCards({ cards: [card], refused: [] })}
        />
        <UnfinishedGames changes={changes} onChange={changed} />
      </div>
    </div>
  );
}
